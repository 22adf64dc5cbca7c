// A request's field is declared once. Its checking, the command's option, `about`, docs/fields.md
// and the page's request types all follow from the declaration.
//
//   inline constexpr auto swaps = integer("swaps", {1, 30}, "The most swaps").by_default(3);
//   const int most = request[field::swaps];
//
// Without a default, a field reads as a std::optional. Where the default depends on other fields,
// the help says so.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"

namespace hexwright::api {

template <class T>
struct Range {
  T least;
  T most;
};

struct Field {
  enum class Kind : std::uint8_t {
    flag,
    integer,
    decimal,
    choice,
    seed,
    word,
    list,
    file,
    file_or_text,  ///< The command also takes the text itself, such as a link or a map's name.
  };

  /// What the field is to the command.
  enum class Role : std::uint8_t { option, argument, none };

  std::string_view name;
  Kind kind = Kind::word;
  std::string_view placeholder;  ///< Stands for the value in the command's help.
  std::string_view help;         ///< For a flag, an order: what it does when it is true.
  Range<double> range{};
  std::span<const std::string_view> choices;
  std::string_view separators = ", ";  ///< Between a list's items.
  std::optional<double> usual;  ///< The default: a number, a choice's index, or a flag's 0 or 1.
  Role role = Role::option;
  bool required = false;

  /// The page shows it beside the field's control, and the command beside its option. `cause` and
  /// `accepted` name other fields in backticks, and each front door puts its own word there.
  [[nodiscard]] text::InputError error(std::string cause, std::string accepted = {}) const;

  /// The help, with the values that it takes and the default.
  [[nodiscard]] std::string described() const;
};

/// A field that reads as a `Value`. Each member gives a changed copy.
template <class Value>
struct FieldOf : Field {
  template <class Usual>
  [[nodiscard]] constexpr auto by_default(Usual value) const {
    FieldOf<typename Value::value_type> changed{*this};
    changed.usual = std::optional<double>(static_cast<double>(value));
    return changed;
  }
  [[nodiscard]] constexpr FieldOf within(Range<double> narrower) const {
    return with(&Field::range, narrower);
  }
  [[nodiscard]] constexpr FieldOf with_help(std::string_view words) const {
    return with(&Field::help, words);
  }
  [[nodiscard]] constexpr FieldOf cut_at(std::string_view signs) const {
    return with(&Field::separators, signs);
  }
  [[nodiscard]] constexpr FieldOf as_required() const { return with(&Field::required, true); }
  [[nodiscard]] constexpr FieldOf as_argument() const { return with(&Field::role, Role::argument); }
  [[nodiscard]] constexpr FieldOf with_no_option() const { return with(&Field::role, Role::none); }

 private:
  template <class Member>
  [[nodiscard]] constexpr FieldOf with(Member Field::* member, Member value) const {
    FieldOf changed = *this;
    changed.*member = value;
    return changed;
  }
};

using Fields = std::vector<Field>;
using WordField = FieldOf<std::optional<std::string>>;
using ListField = FieldOf<std::vector<std::string>>;
using FileField = FieldOf<text::Source>;

/// A flag that is true by default becomes the option `--no-NAME`.
constexpr FieldOf<bool> flag(std::string_view name, std::string_view help, bool usual = false) {
  return {{.name = name, .kind = Field::Kind::flag, .help = help, .usual = usual ? 1.0 : 0.0}};
}

/// The range stays within 2^53.
template <class Integer = int>
constexpr FieldOf<std::optional<Integer>> integer(std::string_view name, Range<std::int64_t> range,
                                                  std::string_view help) {
  return {{name,
           Field::Kind::integer,
           "N",
           help,
           {static_cast<double>(range.least), static_cast<double>(range.most)}}};
}

constexpr FieldOf<std::optional<double>> decimal(std::string_view name, Range<double> range,
                                                 std::string_view help) {
  return {{name, Field::Kind::decimal, "X", help, range}};
}

/// `names` is in the enum's order, and outlives the field.
template <class Enum, class Names>
constexpr FieldOf<std::optional<Enum>> choice(std::string_view name, const Names& names,
                                              std::string_view help) {
  const auto count = static_cast<std::size_t>(names.end() - names.begin());
  return {{name, Field::Kind::choice, "NAME", help, {}, {&*names.begin(), count}}};
}

constexpr WordField word(std::string_view name, std::string_view placeholder,
                         std::string_view help) {
  return {{name, Field::Kind::word, placeholder, help}};
}

constexpr ListField list(std::string_view name, std::string_view placeholder,
                         std::string_view help) {
  return {{name, Field::Kind::list, placeholder, help}};
}

constexpr FileField file(std::string_view name, std::string_view help) {
  return {{name, Field::Kind::file, "FILE", help}};
}

constexpr FileField file_or_text(std::string_view name, std::string_view placeholder,
                                 std::string_view help) {
  return {{name, Field::Kind::file_or_text, placeholder, help}};
}

/// Read by `Request::seed`.
inline constexpr Field seed_field{"seed", Field::Kind::seed, "N",
                                  "The same seed gives the same result"};

}  // namespace hexwright::api
