// Who may ask at all, and how often.
#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "server/http.hpp"
#include "server/limits.hpp"

namespace hexwright::server {

using Time = std::chrono::steady_clock::time_point;

/// The generic cell rate algorithm: a client's debt is one time, at which it will have none.
class RateLimit {
 public:
  explicit RateLimit(limits::Rate rate) : rate_(rate) {}

  /// Counts the request if so.
  [[nodiscard]] bool allows(const std::string& client, Time now);

 private:
  limits::Rate rate_;
  std::unordered_map<std::string, Time> clear_at_;
  std::size_t prune_at_ = 0;
};

/// An address under which others reach the server, such as that of a reverse proxy.
struct PublicUrl {
  std::string origin;  ///< As a browser sends it.
  std::string path;    ///< From a slash to a slash.

  /// Nothing unless it is a plain http or https URL.
  static std::optional<PublicUrl> parse(std::string_view url);
};

struct Reach {
  bool is_on_network = false;  ///< It listens on more than loopback.
  std::optional<PublicUrl> public_url;
};

class Gate {
 public:
  explicit Gate(Reach reach) : reach_(std::move(reach)) {}

  /// Throws a Refusal for a request under a name that is not ours, as in DNS rebinding; for one
  /// that another site's page makes; and for one too many.
  void admit(const Request& request, Time now);
  void admit_new_draft(const Request& request, Time now);

 private:
  [[nodiscard]] bool is_direct_host(const std::string& host) const;

  Reach reach_;
  RateLimit reads_{limits::reads};
  RateLimit writes_{limits::writes};
  RateLimit new_drafts_{limits::new_drafts};
};

}  // namespace hexwright::server
