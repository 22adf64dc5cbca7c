#include "promises/reference_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "promises/records.hpp"

namespace hexwright::test {
namespace {

std::string page_head(std::string_view title) {
  return fmt::format(
      "# {}\n\n<!-- ./dev sign writes this page from the engine's declarations. -->\n\n", title);
}

std::string field_row(const api::Field& field) {
  constexpr std::array takes{"`true` or `false`",
                             "A whole number",
                             "A number",
                             "A name",
                             "A seed",
                             "Text",
                             "A list",
                             "A file",
                             "A file"};
  const bool is_on = field.kind == api::Field::Kind::flag && field.usual == 1;
  return fmt::format("| `{}` | {} | {}{}{} |\n", field.name, takes[static_cast<int>(field.kind)],
                     field.described(), is_on ? " (default true)" : "",
                     field.required ? ". Required" : "");
}

std::string link_to(const api::Schema& record) {
  static const auto common = transformed(common_records(), &api::Schema::name);
  return fmt::format("[{}]({}#{})", record.name,
                     std::ranges::count(common, record.name) > 0 ? "common.md" : "",
                     text::to_lower(record.name));
}

std::string in_words(const api::Schema& schema) {
  using Kind = api::Schema::Kind;
  const auto parts = transformed(schema.parts, in_words);
  switch (schema.kind) {
    case Kind::flag:
      return "true or false";
    case Kind::integer:
      return "whole number";
    case Kind::number:
      return "number";
    case Kind::text:
      return "text";
    case Kind::choice:
      return fmt::format("`{}`", fmt::join(schema.choices, "`, `"));
    case Kind::list:
      return fmt::format("list ({})", parts[0]);
    case Kind::keyed:
      return fmt::format("object, by name ({})", parts[0]);
    case Kind::nullable:
      return parts[0] + " or null";
    case Kind::tuple:
      return fmt::format("\\[{}\\]", fmt::join(parts, ", "));
    case Kind::one_of:
      return text::list_of(parts, "or");
    case Kind::record:
      break;
  }
  if (schema.is_for_page) return "made for the page";
  return schema.name.empty() ? "object" : link_to(schema);
}

/// The keys of a record with no name follow the key that holds it, as `limit.min`.
std::string member_rows(const api::Schema& schema, const std::string& path = {},
                        const std::string& condition = {}) {
  std::string rows;
  for (const api::Schema& part : schema.parts) {
    if (part.name.empty()) rows += member_rows(part, path, condition);
  }
  for (const auto& [key, type, help, may_be_absent] : schema.members) {
    const std::string meaning = condition + std::string(help);
    if (!key.empty()) {
      rows += fmt::format("| `{}{}` | {}{} | {} |\n", path, key, in_words(type),
                          may_be_absent ? "; may be absent" : "", meaning);
      if (type.name.empty()) rows += member_rows(type, path + key + ".");
    } else if (type.name.empty() && type.kind == api::Schema::Kind::record) {
      rows += member_rows(type, path, help.empty() ? meaning : meaning + ". ");
    } else if (!type.is_for_page) {
      rows += fmt::format("| {}All keys of | {} | {} |\n", path.empty() ? "" : "`" + path + "` ",
                          in_words(type), meaning);
    }
  }
  return rows;
}

std::string record_table(const api::Schema& record) {
  return "| Key | Type | Meaning |\n|---|---|---|\n" + member_rows(record);
}

/// What only the page reads is no promise, so the docs do not show it.
api::Schema without_pages_parts(api::Schema schema) {
  if (schema.is_for_page) schema.members.clear();
  for (api::Schema& part : schema.parts) part = without_pages_parts(part);
  for (auto& member : schema.members) member.schema = without_pages_parts(member.schema);
  return schema;
}

std::string record_sections(const std::vector<api::Schema>& records) {
  std::string sections;
  for (const api::Schema& record : records) {
    if (record.is_for_page) continue;
    sections += fmt::format("\n## {}\n\n{}.\n\n{}", record.name, record.help, record_table(record));
  }
  return sections;
}

bool is_for_page(const api::Operation& operation) { return operation.schema().is_for_page; }

}  // namespace

std::string fields_page() {
  std::string page =
      page_head("Operations and their fields") +
      R"(Each operation of [the API](api.md) takes the fields listed here. Its command, where it has one, takes them as options:
the field `min_total` is `--min-total`, and a field that is true by default, such as `f4`, is switched off by `--no-f4`.
)";
  std::vector<std::string_view> for_page;
  for (const api::Operation& operation : operations_of("")) {
    if (is_for_page(operation)) {
      for_page.push_back(operation.name);
      continue;
    }
    page += fmt::format("\n## {}\n\n{}.", operation.name, operation.summary);
    if (!operation.formats.empty()) {
      page += fmt::format(" Formats: `{}`.", fmt::join(operation.formats, "`, `"));
    }
    page += operation.fields.empty() ? "\n" : "\n\n| Field | Takes | Meaning |\n|---|---|---|\n";
    for (const api::Field& field : operation.all_fields()) page += field_row(field);
  }
  if (for_page.empty()) return page;
  return page +
         fmt::format("\n## Made for the page\n\nThese are free to change in any version: `{}`.\n",
                     fmt::join(for_page, "`, `"));
}

std::string common_answers_page() {
  return page_head("Answers: what all games share") +
         "[The API](../api.md) says where each of these stands.\n" +
         record_sections(common_records());
}

std::string answers_page(std::string_view game) {
  std::string page =
      page_head(fmt::format("Answers of the `{}` operations", game)) +
      R"(Every answer also has the keys of [Answer](common.md#answer). Whatever is marked as made for the page is free to change.

| Operation | Answer |
|---|---|
)";
  std::vector<api::Schema> answers;
  for (const api::Operation& operation : operations_of(game)) {
    answers.push_back(without_pages_parts(operation.schema()));
    if (answers.back().name.empty()) {
      throw std::logic_error(fmt::format("the answer of {} has no name", operation.name));
    }
    page += fmt::format("| `{}` | {} |\n", operation.name, in_words(answers.back()));
  }
  const auto common = transformed(common_records(), without_pages_parts);
  return page + record_sections(records_in(answers, common));
}

}  // namespace hexwright::test
