#include "cli/dorf/board_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace hexwright::cli::dorf_cli {
namespace {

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

Exit start_board_file(Json arguments) {
  const Json own = take(arguments, {"file", "force"});
  const std::string path = own["file"];
  if (path != "-") check_writable(path);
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
  if (path != "-") check_writable(path);
  const FolderLock lock(path);
  arguments["board"] = file_field(path);
  return write_answer(std::move(arguments), path);
}

}  // namespace hexwright::cli::dorf_cli
