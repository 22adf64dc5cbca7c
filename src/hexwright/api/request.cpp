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

text::InputError wrong_value(const Field& field, const Json& value, std::string accepted) {
  return field.error(text::in_quotes(spelling(value)) + " is not accepted", std::move(accepted));
}

const std::string* string_member(const Json& object, const char* name) {
  const auto member = object.find(name);
  return member == object.end() ? nullptr : member->get_ptr<const std::string*>();
}

double choice_index(const Field& field, const Json& value) {
  const auto names = field.choices;
  const auto found = std::find(names.begin(), names.end(), text::to_lower(spelling(value)));
  if (found == names.end()) {
    throw wrong_value(field, value, "use " + text::list_of({names.begin(), names.end()}, "or"));
  }
  return static_cast<double>(found - names.begin());
}

double number_in_range(const Field& field, const Json& value) {
  const bool whole = field.kind == Field::Kind::integer;
  std::optional<double> number;
  if (!whole) {
    number = value.is_number() ? value.get<double>() : text::parse_decimal(spelling(value));
  } else if (const auto digits = text::parse_integer(spelling(value))) {
    number = static_cast<double>(*digits);
  }
  if (!number || *number < field.range.least || *number > field.range.most) {
    throw wrong_value(field, value,
                      fmt::format("use a {}number from {} to {}", whole ? "whole " : "",
                                  field.range.least, field.range.most));
  }
  return *number;
}

/// The length of the item that a list starts with. Where items may hold spaces, as names do, quotes
/// keep one whole: "Smith, John".
std::size_t item_length(std::string_view list, std::string_view separators) {
  const std::size_t start = list.find_first_not_of(' ');
  const bool is_quoted =
      start < list.size() && list[start] == '"' && separators.find(' ') == std::string_view::npos;
  const std::size_t closing = is_quoted ? list.find('"', start + 1) : std::string_view::npos;
  return std::min(list.find_first_of(separators, closing < list.size() ? closing : 0), list.size());
}

/// Quotes round an item go. Those within it stay, as in the name Bob "the Hat" Lee.
std::vector<std::string_view> items_in(std::string_view list, std::string_view separators) {
  std::vector<std::string_view> items;
  while (!list.empty()) {
    const std::size_t end = item_length(list, separators);
    std::string_view item = text::trim(list.substr(0, end));
    list.remove_prefix(std::min(end + 1, list.size()));
    const std::size_t first = item.starts_with('"') ? 1 : 0;
    const std::size_t quote = item.find('"', first);
    if (quote == std::string_view::npos || quote + 1 == item.size()) {
      item = text::trim(item.substr(first, quote - first));
    }
    if (!item.empty()) items.push_back(item);
  }
  return items;
}

/// The command passes its arguments on as the bytes that they are.
std::string words_of(const Field& field, const Json& value) {
  return std::string(text::as_utf8({.bytes = spelling(value), .field = std::string(field.name)}));
}

}  // namespace

const Json* Request::find(std::string_view name) const {
  const auto found = fields_.find(std::string(name));
  return found == fields_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<double> Request::number(const Field& field) const {
  const Json* value = find(field.name);
  if (value == nullptr) return field.usual;
  if (field.kind == Field::Kind::choice) return choice_index(field, *value);
  if (field.kind != Field::Kind::flag) return number_in_range(field, *value);
  if (!value->is_boolean()) throw wrong_value(field, *value, "use true or false");
  return value->get<bool>() ? 1 : 0;
}

std::optional<std::string> Request::operator[](const WordField& field) const {
  const Json* value = find(field.name);
  if (value == nullptr) return std::nullopt;
  if (!value->is_string() && !value->is_number()) throw wrong_value(field, *value, "use a string");
  return words_of(field, *value);
}

std::vector<std::string> Request::operator[](const ListField& field) const {
  const Json* value = find(field.name);
  if (value == nullptr) return {};
  std::vector<std::string> items;
  const auto add = [&](const Json& part) {
    constexpr std::size_t longest_list = 1 << 16;
    const std::string words = words_of(field, part);
    if ((!part.is_string() && !part.is_number()) || words.size() + items.size() > longest_list) {
      throw wrong_value(field, part, "use a short list of words or numbers");
    }
    for (const std::string_view item : items_in(words, field.separators)) items.emplace_back(item);
  };
  if (value->is_array()) {
    for (const Json& part : *value) add(part);
  } else {
    add(*value);
  }
  return items;
}

text::Source Request::operator[](const FileField& field) const {
  return source_in(field, find(field.name));
}

std::vector<text::Source> Request::files(const ListField& field) const {
  const Json* list = find(field.name);
  if (list == nullptr || !list->is_array()) return {};
  std::vector<text::Source> sources;
  for (const Json& value : *list) sources.push_back(source_in(field, &value));
  return sources;
}

text::Source Request::source_in(const Field& field, const Json* value) const {
  const std::string forms = R"(give its text, or {"name": ..., "base64": ...} for a file)";
  if (value == nullptr) throw field.error("this is required", forms);

  text::Source source{.field = std::string(field.name)};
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
  if (!decoded) throw field.error("the file is not valid base64", forms);
  source.bytes = decoded_files_.emplace_back(std::move(*decoded));
  return source;
}

void Request::refuse(const Fields& fields, const std::string& cause,
                     const std::string& accepted) const {
  for (const Field& field : fields) {
    if (has(field)) throw field.error(cause, accepted);
  }
}

std::uint64_t Request::seed() const {
  const Json* value = find(seed_field.name);
  if (value == nullptr) return 1;
  const std::string digits = spelling(*value);
  const char* const end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto result = std::from_chars(digits.data(), end, seed);
  if (result.ec != std::errc{} || result.ptr != end) {
    throw wrong_value(seed_field, *value, "use a whole number from 0 to 18446744073709551615");
  }
  return seed;
}

std::string Request::format() const { return text::to_lower((*this)[format_field].value_or("")); }

draw::Terminal Request::terminal() const {
  return (*this)[colour_field] ? draw::Terminal::coloured : draw::Terminal::plain;
}

}  // namespace hexwright::api
