// The files that follow from the fields' declarations. `./dev sign` writes them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "hexwright/api/dispatcher.hpp"
#include "promises/requests.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

void expect_up_to_date(const std::string& file, const std::string& content) {
  if (is_signing()) write_whole(project_root() / file, content);
  EXPECT_TRUE(read_whole(project_root() / file) == content) << file << " is stale; run ./dev sign";
}

std::string type_on_the_page(const std::string& name, const Json& declaration) {
  const std::string kind = declaration["kind"];
  if (name == api::tallies_field.name) return "readonly Tally[]";
  if (kind == "flag") return "boolean";
  if (kind == "file") return "Source";
  if (kind == "list") return "Typed | readonly Typed[]";
  return kind == "word" || kind == "choice" ? "string" : "Typed";
}

TEST(Declarations, GiveThePagesRequestTypes) {
  std::string types;
  std::string values;
  const Json about = ask({{"op", "about"}});
  for (const Json& operation : about["operations"]) {
    const std::string op = operation["op"].dump();
    const Json& declarations = operation["declarations"];
    types += fmt::format("  {}: {}\n", op, declarations.empty() ? "unknown;" : "{");
    values += fmt::format("  {}: {{\n", op);
    for (const auto& item : declarations.items()) {
      Json facts = item.value();
      types +=
          fmt::format("    {}?: {} | null;\n", item.key(), type_on_the_page(item.key(), facts));
      for (const char* wordy : {"kind", "help", "required"}) facts.erase(wordy);
      if (!facts.empty()) values += fmt::format("    {}: {},\n", item.key(), facts.dump());
    }
    types += declarations.empty() ? "" : "  };\n";
    values += "  },\n";
  }
  expect_up_to_date(
      "web/src/engine/requests.ts",
      R"(// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { Source, Tally } from "./protocol";

/** A number, or what a user typed for one. */
type Typed = number | string;

export interface Requests {
)" + types +
          R"(}

/** The ranges, choices and defaults of those fields. */
export const declared = {
)" + values +
          "} as const;\n");
}

std::string table_row(const api::Field& field) {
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

TEST(Declarations, GiveTheReferenceTables) {
  std::string page = R"(# Operations and their fields

<!-- ./dev sign writes this page from the engine's declarations. -->

Each operation of [the API](api.md) takes the fields listed here. Its command, where it has one, takes them as options:
the field `min_total` is `--min-total`, and a field that is true by default, such as `f4`, is switched off by `--no-f4`.
)";
  const api::Dispatcher engine;
  const Json about = ask({{"op", "about"}});
  for (const Json& listed : about["operations"]) {
    const api::Operation& operation = engine.operation(listed["op"].get<std::string>());
    page += fmt::format("\n## {}\n\n{}.", operation.name, operation.summary);
    if (!operation.formats.empty()) {
      page += fmt::format(" Formats: `{}`.", fmt::join(operation.formats, "`, `"));
    }
    page += operation.fields.empty() ? "\n" : "\n\n| Field | Takes | Meaning |\n|---|---|---|\n";
    for (const api::Field& field : operation.all_fields()) page += table_row(field);
  }
  expect_up_to_date("docs/fields.md", page);
}

}  // namespace
}  // namespace hexwright::test
