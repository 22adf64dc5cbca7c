// The routes of the newest Dorfromantik save. A page asks for its stamp every second or so, and for
// the file when that has changed.
#pragma once

#include <string>
#include <vector>

#include "server/http.hpp"
#include "server/save_folder.hpp"
#include "server/store.hpp"

namespace hexwright::server {

class Saves {
 public:
  /// Each start has a new `key`, since the old ones cannot be shown again. One that a browser has
  /// used is remembered, so a phone goes on following after a restart.
  Saves(Store& store, std::vector<platform::Path> places, const std::string& key);

  Response stamp(const Request& request);
  Response file(const Request& request);

 private:
  /// Throws a Refusal without the key.
  std::optional<FileState> newest(const Request& request);

  Store& store_;
  std::vector<platform::Path> places_;
  std::string key_hash_;
};

}  // namespace hexwright::server
