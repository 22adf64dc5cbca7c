// The request handler: all that the server answers, with no socket and no clock of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/drafts.hpp"
#include "server/gate.hpp"
#include "server/saves.hpp"

namespace hexwright::server {

struct SiteSettings {
  Reach reach;
  std::string page;  ///< The one file; empty if it is not installed.
  /// Where other devices find the page, for the links that it makes; empty if they cannot.
  std::string address;
  std::vector<platform::Path> save_places;
  std::string save_key;
  /// Gets what the server's keeper must know, which never holds a key, an id or a name.
  std::function<void(const std::string&)> log = [](const std::string&) {};
};

class Site {
 public:
  Site(Store& store, const SiteSettings& settings);

  /// Never throws.
  Response answer(const Request& request, Time now);

 private:
  Response route(const Request& request, Time now);
  [[nodiscard]] Response page(const Request& request) const;

  Gate gate_;
  Drafts drafts_;
  Saves saves_;
  std::shared_ptr<const std::string> page_;
  std::string page_tag_;
  std::function<void(const std::string&)> log_;
};

}  // namespace hexwright::server
