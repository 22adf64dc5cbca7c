#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/search/progress.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::api {

template <class T>
struct Range {
  T least;
  T most;
};

/// Typed reading of a request's fields. A missing or null field gives nothing; a wrong one throws
/// an InputError that names the field and what it accepts. Numbers may come as strings, which is
/// how the command line sends them.
class Request {
 public:
  explicit Request(const Json& fields, search::Observer observer = {})
      : fields_(fields), observer_(std::move(observer)) {}

  [[nodiscard]] bool has(std::string_view field) const { return find(field) != nullptr; }
  [[nodiscard]] const Json* find(std::string_view field) const;

  [[nodiscard]] std::optional<bool> flag(std::string_view field) const;
  [[nodiscard]] std::optional<int> integer(std::string_view field, Range<int> range) const;
  [[nodiscard]] std::optional<std::int64_t> long_integer(std::string_view field,
                                                         Range<std::int64_t> range) const;
  [[nodiscard]] std::optional<double> decimal(std::string_view field, Range<double> range) const;
  [[nodiscard]] std::optional<std::string> word(std::string_view field) const;

  /// The items of an array or of one string, each cut again at `separators` and trimmed.
  [[nodiscard]] std::vector<std::string> list(std::string_view field,
                                              std::string_view separators = ", ") const;

  /// The enumerator whose name, in any letter case, is given. `names` is in the enum's order.
  template <class Enum, class Names>
  [[nodiscard]] std::optional<Enum> choice(std::string_view field, const Names& names) const {
    const auto index = choice_index(field, {std::begin(names), std::end(names)});
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// A user's file or pasted text: a string, `{"name", "text"}` or `{"name", "base64"}`. Throws if
  /// it is missing. The bytes live as long as the request.
  [[nodiscard]] text::Source source(std::string_view field) const;

  /// 1 if none is given: the engine has no entropy of its own.
  [[nodiscard]] std::uint64_t seed() const;

  /// The form in which the answer's `output` is wanted; empty for none.
  [[nodiscard]] std::string format() const;
  [[nodiscard]] draw::Terminal terminal() const;
  [[nodiscard]] const search::Observer& observer() const { return observer_; }

 private:
  [[nodiscard]] std::optional<int> choice_index(std::string_view field,
                                                const std::vector<std::string_view>& names) const;

  const Json& fields_;
  search::Observer observer_;
  mutable std::list<std::string> decoded_files_;
};

/// An error that the page shows beside a field, and the command line beside an option.
text::InputError field_error(std::string_view field, std::string cause, std::string accepted = {});

}  // namespace hexwright::api
