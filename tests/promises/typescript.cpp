#include "promises/typescript.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "promises/records.hpp"
#include "support/doors.hpp"

namespace hexwright::test {
namespace {

const std::string notice =
    "// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.\n";

std::string type_on_the_page(const std::string& name, const Json& declaration) {
  const std::string kind = declaration["kind"];
  if (name == api::tallies_field.name) return "readonly Tally[]";
  if (kind == "flag") return "boolean";
  if (kind == "file") return "Source";
  if (kind == "list") return "Typed | readonly Typed[]";
  return kind == "word" || kind == "choice" ? "string" : "Typed";
}

std::string spelled_out(const api::Schema& record, const std::string& indent);

std::string typescript_of(const api::Schema& schema, const std::string& indent) {
  using Kind = api::Schema::Kind;
  const auto parts =
      transformed(schema.parts, [&](const auto& part) { return typescript_of(part, indent); });
  switch (schema.kind) {
    case Kind::flag:
      return "boolean";
    case Kind::integer:
    case Kind::number:
      return "number";
    case Kind::text:
      return "string";
    case Kind::choice:
      return fmt::format("\"{}\"", fmt::join(schema.choices, "\" | \""));
    case Kind::list:
      return parts[0].find_first_of("|&") == std::string::npos ? parts[0] + "[]"
                                                               : "(" + parts[0] + ")[]";
    case Kind::keyed:
      return "Record<string, " + parts[0] + ">";
    case Kind::nullable:
      return parts[0] + " | null";
    case Kind::tuple:
      return fmt::format("[{}]", fmt::join(parts, ", "));
    case Kind::one_of:
      return fmt::format("({})", fmt::join(parts, " | "));
    case Kind::record:
      break;
  }
  return schema.name.empty() ? spelled_out(schema, indent) : std::string(schema.name);
}

std::string spelled_out(const api::Schema& record, const std::string& indent) {
  std::vector<std::string> factors;
  std::string own;
  for (const api::Schema::Member& member : record.members) {
    if (member.key.empty()) {
      const std::string part = typescript_of(member.schema, indent);
      factors.push_back(member.may_be_absent ? "AllOrNone<" + part + ">" : part);
      continue;
    }
    own +=
        fmt::format("{0}  /** {1}. */\n{0}  {2}{3}: {4};\n", indent, member.help, member.key,
                    member.may_be_absent ? "?" : "", typescript_of(member.schema, indent + "  "));
  }
  if (!own.empty()) factors.push_back("{\n" + own + indent + "}");
  return factors.empty() ? "object" : fmt::format("{}", fmt::join(factors, " & "));
}

std::string exported(const std::vector<api::Schema>& records) {
  std::string types;
  for (const api::Schema& record : records) {
    types += fmt::format("\n/** {}. */\nexport type {} = {};\n", record.help, record.name,
                         spelled_out(record, ""));
  }
  return types;
}

/// Whether the TypeScript of `schemas` names a common record itself, and not only through another.
bool is_named_in(const std::vector<api::Schema>& schemas, const api::Schema& common) {
  static const auto all_common = transformed(common_records(), &api::Schema::name);
  return std::ranges::any_of(schemas, [&](const api::Schema& schema) {
    if (std::ranges::count(all_common, schema.name) > 0) return schema.name == common.name;
    return is_named_in(schema.parts + transformed(schema.members, &api::Schema::Member::schema),
                       common);
  });
}

std::string preamble(const std::string& types, const std::vector<api::Schema>& imported = {}) {
  std::string lines = notice;
  if (types.find("AllOrNone<") != std::string::npos) {
    lines += "import type { AllOrNone } from \"../protocol\";\n";
  }
  if (imported.empty()) return lines;
  auto names = transformed(imported, &api::Schema::name);
  std::ranges::sort(names);
  return lines + fmt::format("import type {{ {} }} from \"./common\";\n", fmt::join(names, ", "));
}

}  // namespace

std::string request_types() {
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
  return notice + R"(import type { Tally } from "./answers/common";
import type { Source } from "./protocol";

/** A number, or what a user typed for one. */
type Typed = number | string;

export interface Requests {
)" + types +
         R"(}

/** The ranges, choices and defaults of those fields. */
export const declared = {
)" + values +
         "} as const;\n";
}

std::string common_answer_types() {
  const std::string types = exported(common_records());
  return preamble(types) + types;
}

std::string answer_types(std::string_view game) {
  std::vector<api::Schema> answers;
  std::string by_operation;
  for (const api::Operation& operation : operations_of(game)) {
    answers.push_back(operation.schema());
    by_operation +=
        fmt::format("  \"{}\": {};\n", operation.name, typescript_of(answers.back(), "  "));
  }
  const std::vector<api::Schema> own = records_in(answers, common_records());
  const std::string types = exported(own) + "\nexport interface Answers {\n" + by_operation + "}\n";

  std::vector<api::Schema> imported = common_records();
  std::erase_if(imported, [&](const api::Schema& common) { return !is_named_in(answers, common); });
  return preamble(types, imported) + types;
}

}  // namespace hexwright::test
