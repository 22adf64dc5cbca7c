#include "cli/dorf/board_files.hpp"

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/api/dorf/fields.hpp"

namespace hexwright::cli::dorf_cli {
namespace {

constexpr auto board_file_field =
    api::word("file", "", "The board file, or - to use a pipe").as_argument().as_required();
constexpr auto force_field = api::flag("force", "Replace the file if it exists");

/// Reports, and only then writes the answer's board to `path`, so that an error always means that
/// the file is as it was. With `-`, the board is the report.
Exit write_answer(Json arguments, const std::string& path) {
  Output output(arguments);
  Json answer = api::Dispatcher().answer(arguments);
  const std::string board = take(answer, {api::dorf_api::field::board})["board"];
  if (path == "-") {
    print(board);
    for (const Json& warning : answer["warnings"]) warn(warning.get<std::string>());
    return Exit::done;
  }
  try {
    output.add(answer);
  } catch (const OutputClosed&) {
    write_file(path, board);  // The reader has gone, but the edit is still wanted.
    throw;
  }
  write_file(path, board);
  return output.finish();
}

Exit start_board_file(Json arguments) {
  const Json own = take(arguments, {board_file_field, force_field});
  const std::string path = own["file"];
  if (path != "-") check_writable(path);
  const FolderLock lock(path);
  if (path != "-" && !own.contains("force") && has_content(path)) {
    throw text::InputError("this file already exists", {.source = path},
                           "name another, or add --force to replace it");
  }
  return write_answer(std::move(arguments), path);
}

Exit edit_board_file(Json arguments) {
  const std::string path = take(arguments, {board_file_field})["file"];
  if (path != "-") check_writable(path);
  const FolderLock lock(path);
  arguments["board"] = file_field(path);
  return write_answer(std::move(arguments), path);
}

/// The file takes the place of the operation's `board`, and of `-o`.
Command editing_command(const std::string& name, const std::string& example, const Action& run,
                        const api::Fields& own = {}) {
  const std::string op = "dorf." + name;
  api::Fields fields = api::Fields{board_file_field} + operation_named(op).fields + own;
  std::erase_if(fields, [](const api::Field& field) { return field.name == "board"; });
  return {name,
          std::string(operation_named(op).summary),
          options_for(fields) + Options{format_option(op)},
          {example},
          run};
}

}  // namespace

std::vector<Command> editing_commands() {
  return {
      editing_command("new", "hexwright dorf new board.txt", start_board_file, {force_field}),
      editing_command("place", "hexwright dorf place board.txt RRDGGR --at=1,0", edit_board_file),
      editing_command("remove", "hexwright dorf remove board.txt --at=1,0", edit_board_file),
      editing_command("quest",
                      "hexwright dorf quest game.txt --at=1,0 --kind houses --target 30 --count 12",
                      edit_board_file),
      editing_command("set", "hexwright dorf set game.txt --stack 38", edit_board_file)};
}

}  // namespace hexwright::cli::dorf_cli
