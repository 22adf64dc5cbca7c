#include "server/saves.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/text/words.hpp"
#include "server/keys.hpp"
#include "server/limits.hpp"

namespace hexwright::server {

Saves::Saves(Store& store, std::vector<platform::Path> places, const std::string& key)
    : store_(store), places_(std::move(places)), key_hash_(hash_of(key)) {}

std::optional<FileState> Saves::newest(const Request& request) {
  const std::string hash = hash_of_key_in(request);
  if (!store_.has_save_key(hash)) {
    if (hash != key_hash_) {
      throw Refusal(Status::no_key, "this is not the key to the save",
                    "open the link that 'hexwright serve' printed");
    }
    store_.add_save_key(hash);
  }
  if (places_.empty()) {
    throw Refusal(Status::not_found, "the server watches no folder of saves",
                  "start it with --saves FOLDER");
  }
  return newest_save(places_);
}

Response Saves::stamp(const Request& request) {
  const std::optional<FileState> save = newest(request);
  if (!save) return json_response({{"name", nullptr}, {"stamp", nullptr}});
  const std::string name = platform::name_of(save->path.filename());
  const auto written = static_cast<std::int64_t>(save->written.time_since_epoch().count());
  return json_response(
      {{"name", name}, {"stamp", fmt::format("{} {} {}", name, written, save->size)}});
}

Response Saves::file(const Request& request) {
  const std::optional<FileState> save = newest(request);
  if (!save) throw Refusal(Status::not_found, "there is no save yet", "open the game's menu");
  const std::string name = text::in_quotes(platform::name_of(save->path.filename()));
  try {
    auto bytes = std::make_shared<std::string>(platform::read_file(save->path, limits::save_bytes));
    // Its name alone must not make a file public: it could be a link to any other.
    if (!dorf::is_save(*bytes)) throw Refusal(Status::not_found, name + " is not a save");
    return {
        .headers = {{"Content-Type", "application/octet-stream"}, {"Cache-Control", "no-store"}},
        .body = std::move(bytes)};
  } catch (const std::system_error& failure) {
    throw Refusal(Status::busy,
                  name + " cannot be read: " + text::to_lower(failure.code().message()));
  }
}

}  // namespace hexwright::server
