#include "cli/dorf/board_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/dorf/game.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli::dorf_cli {
namespace {

void refuse_save(const std::string& path) {
  std::error_code ignored;
  std::string start(16, '\0');
  std::ifstream file;
  if (std::filesystem::is_regular_file(path, ignored)) file.open(path, std::ios::binary);
  start.resize(file.read(start.data(), static_cast<std::streamsize>(start.size())).gcount());
  if (!dorf::is_save(start) && !text::to_lower(path).ends_with(".sav")) return;
  throw text::InputError("Hexwright never writes to a game's save", {.source = path},
                         "name a board file; 'hexwright dorf convert' makes one from a save");
}

/// Makes two commands that edit one file take turns, so that neither loses the other's tile. It
/// locks the folder, because the file itself is replaced.
class FolderLock {
 public:
  explicit FolderLock(const std::string& file) {
    std::error_code ignored;
    folder_ = open(std::filesystem::canonical(file, ignored).parent_path().c_str(), O_RDONLY);
    if (folder_ >= 0) flock(folder_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (folder_ >= 0) close(folder_);
  }

 private:
  int folder_;
};

/// Writes the answer's board to `path`, and then reports. With `-`, the board is the report.
Exit write_answer(Json arguments, const std::string& path) {
  Output output(arguments);
  Json answer = api::Dispatcher().answer(arguments);
  const std::string board = take(answer, {"board"})["board"];
  if (path == "-") {
    print(board);
    return Exit::done;
  }
  write_file(path, board);
  output.add(answer);
  return output.finish();
}

}  // namespace

Action sparing_saves(Action action) {
  return [action = std::move(action)](Json arguments) {
    if (arguments.contains("output")) refuse_save(arguments["output"]);
    return action(std::move(arguments));
  };
}

Exit start_board_file(Json arguments) {
  const Json own = take(arguments, {"file", "force"});
  const std::string path = own["file"];
  refuse_save(path);
  std::error_code ignored;
  if (path != "-" && !own.contains("force") && std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored)) {
    throw text::InputError("this file already exists", {.source = path},
                           "name another, or add --force to replace it");
  }
  return write_answer(std::move(arguments), path);
}

Exit edit_board_file(Json arguments) {
  const std::string path = take(arguments, {"file"})["file"];
  refuse_save(path);
  const FolderLock lock(path);
  arguments["board"] = file_field(path);
  return write_answer(std::move(arguments), path);
}

}  // namespace hexwright::cli::dorf_cli
