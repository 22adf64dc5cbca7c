#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "hexwright/api/field.hpp"
#include "hexwright/api/json.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/search/progress.hpp"

namespace hexwright::api {

/// Typed reading of a request's fields. A missing or null field gives its default, or nothing; a
/// wrong one throws an InputError that names the field and what it accepts. Numbers may come as
/// strings, which is how the command line sends them, and choices in any letter case.
class Request {
 public:
  explicit Request(const Json& fields, search::Observer observer = {})
      : fields_(fields), observer_(std::move(observer)) {}

  [[nodiscard]] bool has(const Field& field) const { return find(field.name) != nullptr; }
  [[nodiscard]] const Json* find(std::string_view name) const;

  template <class Value>
  Value operator[](const FieldOf<Value>& field) const {
    return from_number<Value>(number(field).value());
  }
  template <class Value>
  std::optional<Value> operator[](const FieldOf<std::optional<Value>>& field) const {
    const auto given = number(field);
    return given ? std::optional(from_number<Value>(*given)) : std::nullopt;
  }
  std::optional<std::string> operator[](const WordField& field) const;

  /// The items of an array or of one string, each cut again at the separators and trimmed.
  std::vector<std::string> operator[](const ListField& field) const;

  /// A user's file or pasted text: a string, `{"name", "text"}` or `{"name", "base64"}`. Throws if
  /// it is missing. The bytes live as long as the request.
  text::Source operator[](const FileField& field) const;

  /// A list of those.
  [[nodiscard]] std::vector<text::Source> files(const ListField& field) const;

  /// Throws for the first of `fields` that is given.
  void refuse(const Fields& fields, const std::string& cause, const std::string& accepted) const;

  /// Adds a sentence to the answer's `warnings`.
  void warn(std::string sentence) const { warnings_.push_back(std::move(sentence)); }
  void warn_of_all(const std::vector<std::string>& sentences) const {
    warnings_.insert(warnings_.end(), sentences.begin(), sentences.end());
  }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// 1 if none is given: the engine has no entropy of its own.
  [[nodiscard]] std::uint64_t seed() const;

  /// The form in which the answer's `output` is wanted; empty for none.
  [[nodiscard]] std::string format() const;
  [[nodiscard]] draw::Terminal terminal() const;
  [[nodiscard]] const search::Observer& observer() const { return observer_; }
  [[nodiscard]] const Json& fields() const { return fields_; }

 private:
  /// A flag, a number or a choice, in the form of `Field::usual`.
  [[nodiscard]] std::optional<double> number(const Field& field) const;
  [[nodiscard]] text::Source source_in(const Field& field, const Json* value) const;

  template <class Value>
  static Value from_number(double number) {
    using Step = std::conditional_t<std::is_floating_point_v<Value>, double, std::int64_t>;
    return static_cast<Value>(static_cast<Step>(number));
  }

  const Json& fields_;
  search::Observer observer_;
  mutable std::list<std::string> decoded_files_;
  mutable std::vector<std::string> warnings_;
};

// Every operation has these three.
inline constexpr auto op_field = word("op", "NAME", "The operation");
inline constexpr auto format_field =
    word("format", "FORMAT", "Also give the result in this format");
inline constexpr auto colour_field = flag("colour", "Use a terminal's colours in the text format");

}  // namespace hexwright::api
