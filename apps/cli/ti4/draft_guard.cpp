#include "cli/ti4/draft_guard.hpp"

#include <filesystem>

#include "cli/files.hpp"
#include "hexwright/api/request.hpp"
#include "hexwright/api/ti4/fields.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"

namespace hexwright::cli::ti4_cli {
namespace {

/// Empty unless the file holds a draft.
std::string draft_in_file(const std::string& path) {
  std::error_code missing;
  if (path == "-" ||
      std::filesystem::file_size(platform::path_of(path), missing) > text::Limits().bytes) {
    return "";
  }
  try {
    std::string bytes = read_file(path);
    return ti4::is_draft({.bytes = bytes}) ? bytes : "";
  } catch (const text::InputError&) {
    return "";  // It is not text.
  }
}

void check_carries_on(const Json& arguments, const text::Source& held) {
  const std::string accepted = "name another file after -o, or add --force to replace it";
  if (!arguments.contains("draft")) {
    throw text::InputError("this file already holds a draft", held.at(),
                           "to go on with it, name it before the options too; else " + accepted);
  }
  const api::Request request(arguments);
  const ti4::Draft given = ti4::read_draft(request[api::ti4_api::field::draft]);
  const ti4::Draft kept = ti4::read_draft(held);
  const ti4::Relation relation = relation_of(given.history(), kept.history());
  if (relation == ti4::Relation::same || relation == ti4::Relation::newer) return;
  std::string cause = describe_copy(given, kept, "the copy that you gave");
  cause.pop_back();
  throw text::InputError(cause, held.at(), accepted);
}

}  // namespace

Action sparing_drafts(Action run) {
  return [run = std::move(run)](Json arguments) {
    const bool is_forced = take(arguments, {force_draft_field}).contains("force");
    const std::string path = arguments.value("output", "-");
    if (const std::string held = draft_in_file(path); !held.empty() && !is_forced) {
      check_carries_on(arguments, {.bytes = held, .name = path});
    }
    return run(std::move(arguments));
  };
}

}  // namespace hexwright::cli::ti4_cli
