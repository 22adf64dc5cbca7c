#include "hexwright/api/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api {
namespace {

/// A string's own text, or any other value as JSON spells it.
std::string spelling(const Json& value) {
  return value.is_string() ? std::string(text::trim(value.get_ref<const std::string&>()))
                           : to_line(value);
}

text::InputError wrong_value(std::string_view field, const Json& value, std::string accepted) {
  return field_error(field, text::in_quotes(spelling(value)) + " is not accepted",
                     std::move(accepted));
}

const std::string* string_member(const Json& object, const char* name) {
  const auto member = object.find(name);
  return member == object.end() ? nullptr : member->get_ptr<const std::string*>();
}

}  // namespace

text::InputError field_error(std::string_view field, std::string cause, std::string accepted) {
  return text::InputError(std::move(cause), {.field = std::string(field)}, std::move(accepted));
}

const Json* Request::find(std::string_view field) const {
  const auto found = fields_.find(std::string(field));
  return found == fields_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<bool> Request::flag(std::string_view field) const {
  const Json* value = find(field);
  if (value == nullptr) return std::nullopt;
  if (!value->is_boolean()) throw wrong_value(field, *value, "use true or false");
  return value->get<bool>();
}

std::optional<int> Request::integer(std::string_view field, Range<int> range) const {
  const auto value = long_integer(field, {range.least, range.most});
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<std::int64_t> Request::long_integer(std::string_view field,
                                                  Range<std::int64_t> range) const {
  const Json* value = find(field);
  if (value == nullptr) return std::nullopt;
  const auto number = text::parse_integer(spelling(*value));
  if (!number || *number < range.least || *number > range.most) {
    throw wrong_value(field, *value,
                      fmt::format("use a whole number from {} to {}", range.least, range.most));
  }
  return number;
}

std::optional<double> Request::decimal(std::string_view field, Range<double> range) const {
  const Json* value = find(field);
  if (value == nullptr) return std::nullopt;
  const auto number =
      value->is_number() ? value->get<double>() : text::parse_decimal(spelling(*value));
  if (!number || *number < range.least || *number > range.most) {
    throw wrong_value(field, *value,
                      fmt::format("use a number from {} to {}", range.least, range.most));
  }
  return number;
}

std::optional<std::string> Request::word(std::string_view field) const {
  const Json* value = find(field);
  if (value == nullptr) return std::nullopt;
  if (!value->is_string() && !value->is_number()) throw wrong_value(field, *value, "use a string");
  return spelling(*value);
}

std::vector<std::string> Request::list(std::string_view field, std::string_view separators) const {
  const Json* value = find(field);
  if (value == nullptr) return {};
  std::vector<std::string> items;
  const auto add = [&](const Json& part) {
    constexpr std::size_t longest_list = 1 << 16;
    const std::string words = spelling(part);
    if ((!part.is_string() && !part.is_number()) || words.size() + items.size() > longest_list) {
      throw wrong_value(field, part, "use a short list of words or numbers");
    }
    for (const auto& token : text::split(words, separators)) {
      if (const auto item = text::trim(token.text); !item.empty()) items.emplace_back(item);
    }
  };
  if (value->is_array()) {
    for (const Json& part : *value) add(part);
  } else {
    add(*value);
  }
  return items;
}

std::optional<int> Request::choice_index(std::string_view field,
                                         const std::vector<std::string_view>& names) const {
  const Json* value = find(field);
  if (value == nullptr) return std::nullopt;
  const auto found = std::find(names.begin(), names.end(), text::to_lower(spelling(*value)));
  if (found == names.end()) {
    throw wrong_value(field, *value, "use " + text::list_of({names.begin(), names.end()}, "or"));
  }
  return static_cast<int>(found - names.begin());
}

text::Source Request::source(std::string_view field) const {
  const std::string forms = R"(give its text, or {"name": ..., "base64": ...} for a file)";
  const Json* value = find(field);
  if (value == nullptr) throw field_error(field, "this is required", forms);

  text::Source source{.field = std::string(field)};
  if (value->is_string()) {
    source.bytes = value->get_ref<const std::string&>();
    return source;
  }
  if (const auto* name = string_member(*value, "name")) source.name = text::printable(*name);
  if (const auto* content = string_member(*value, "text")) {
    source.bytes = *content;
    return source;
  }
  const auto* encoded = string_member(*value, "base64");
  if (encoded == nullptr) throw wrong_value(field, *value, forms);
  auto decoded = text::from_base64(*encoded);
  if (!decoded) throw field_error(field, "the file is not valid base64", forms);
  source.bytes = decoded_files_.emplace_back(std::move(*decoded));
  return source;
}

std::uint64_t Request::seed() const {
  const Json* value = find("seed");
  if (value == nullptr) return 1;
  const std::string digits = spelling(*value);
  const char* const end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto result = std::from_chars(digits.data(), end, seed);
  if (result.ec != std::errc{} || result.ptr != end) {
    throw wrong_value("seed", *value, "use a whole number from 0 to 18446744073709551615");
  }
  return seed;
}

std::string Request::format() const { return text::to_lower(word("format").value_or("")); }

draw::Terminal Request::terminal() const {
  return flag("colour").value_or(false) ? draw::Terminal::coloured : draw::Terminal::plain;
}

}  // namespace hexwright::api
