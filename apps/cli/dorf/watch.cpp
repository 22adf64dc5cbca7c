#include "cli/dorf/watch.hpp"

#include <chrono>
#include <thread>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/api/dorf/requests.hpp"
#include "hexwright/text/words.hpp"
#include "server/save_folder.hpp"

namespace hexwright::cli::dorf_cli {
namespace {

using platform::name_of;
using server::FileState;
using server::newest_save;

/// Polling works on every file system, WSL's and network drives too, where notifications do not.
constexpr std::chrono::milliseconds poll_interval{200};
/// A file that stays unreadable for this many polls is not just half written.
constexpr int polls_before_warning = 10;

constexpr auto path_field =
    api::word("path", "", "A save, or a folder of saves (default: the game's own folder)")
        .as_argument();
constexpr auto watched_top_field =
    api::dorf_api::field::top.with_help("List so many of the best positions").by_default(3);

std::vector<std::filesystem::path> places_to_watch(const Json& own) {
  if (own.contains("path")) return {server::place_of_saves(own["path"])};
  auto folders = server::find_save_folders();
  if (!folders.empty()) return folders;
  throw text::InputError(
      "Dorfromantik's save folder was not found", {},
      "give its path, which ends in AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves");
}

class Watcher {
 public:
  explicit Watcher(Json arguments) : request_(std::move(arguments)), output_(request_) {
    // A mistyped option must fail now, and not pass for a half-written save.
    const api::Request options(request_);
    api::dorf_api::read_strategy(options);
  }

  void look_at(const FileState& save) {
    if (save != seen_) failures_ = 0;
    if (save == seen_ && (failures_ == 0 || failures_ > polls_before_warning)) return;
    seen_ = save;
    Json answer;
    try {
      request_["board"] = file_field(name_of(save.path));
      answer = engine_.answer(request_);
    } catch (const text::InputError& error) {
      if (++failures_ > polls_before_warning) warn(std::string(error.what()) + "; still watching");
      return;
    }
    failures_ = 0;
    show(std::move(answer), name_of(save.path.filename()));
  }

 private:
  void show(Json answer, const std::string& name) {
    answer["file"] = name;
    if (answer == shown_) return;  // The game also saves when nothing was placed.
    shown_ = answer;
    if (answer.contains("output")) {
      answer["output"] =
          "== " + text::printable(name) + " ==\n" + answer["output"].get<std::string>();
    }
    output_.add(answer);
  }

  Json request_;
  Output output_;
  api::Dispatcher engine_;
  FileState seen_;
  Json shown_;
  int failures_ = 0;
};

Exit watch_saves(Json arguments) {
  const Json own = take(arguments, {path_field});
  const auto places = places_to_watch(own);
  arguments["op"] = "dorf.suggest";
  const int top = api::Request(arguments)[watched_top_field];
  arguments["top"] = top;
  Watcher watcher(std::move(arguments));
  catch_interrupt();
  for (const auto& place : places) {
    tell("watching " + name_of(place) + "; Ctrl-C stops");
  }
  if (!newest_save(places)) tell("there is no save yet; open the game's menu to make one");
  while (!interrupted()) {
    if (const auto save = newest_save(places)) watcher.look_at(*save);
    std::this_thread::sleep_for(poll_interval);
  }
  return Exit::done;
}

}  // namespace

Command watch_command() {
  namespace field = api::dorf_api::field;
  return {
      "watch",
      "Follow the newest save, and print a plan whenever it changes",
      options_for({path_field, field::policy, field::threshold, field::stay_near, field::turn,
                   watched_top_field, api::format_field.with_help("text or json (default text)")}),
      {"hexwright dorf watch", "hexwright dorf watch ~/Saves --policy bold"},
      watch_saves};
}

}  // namespace hexwright::cli::dorf_cli
