#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/limits.hpp"

namespace hexwright::server {

/// Shares out something that clients hold for a while, so that no one of them can take it all.
class Quota {
 public:
  /// Given back when its last copy goes, which must be before the quota does.
  using Place = std::shared_ptr<void>;

  explicit Quota(limits::Share share) : share_(share) {}

  /// Null if there is none for this client.
  [[nodiscard]] Place take(const std::string& client) {
    const auto known = held_.find(client);
    const bool has_enough =
        !client.empty() && known != held_.end() && known->second >= share_.for_each_client;
    if (has_enough || in_all_ >= share_.in_all) return nullptr;
    ++held_[client];
    ++in_all_;
    return {this, [client](Quota* quota) {
              --quota->in_all_;
              if (--quota->held_[client] == 0) quota->held_.erase(client);
            }};
  }

 private:
  limits::Share share_;
  std::map<std::string, int> held_;
  int in_all_ = 0;
};

}  // namespace hexwright::server
