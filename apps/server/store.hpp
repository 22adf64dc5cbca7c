// All that the server remembers. When a method returns, its change is on the disk; when it throws
// StorageFailure, nothing has changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/database.hpp"

namespace hexwright::server {

struct Claim {
  int player = 0;  ///< The index, which a new name leaves as it is.
  std::string name;
  std::string key_hash;
};

struct LiveDraft {
  std::string id;
  std::string text;
  int revision = 0;
  std::string host_key_hash;
  std::vector<Claim> claims;  ///< In the players' order.
};

class Store {
 public:
  /// Throws StorageFailure for a file that is not ours, or that a later version wrote.
  explicit Store(const std::string& file);

  [[nodiscard]] int count_drafts();
  [[nodiscard]] std::optional<LiveDraft> find(const std::string& id);
  void add(const LiveDraft& draft);
  void remove(const std::string& id);

  /// Takes its text, its revision and the names of its claims. False if the stored one is no longer
  /// at `old_revision`.
  [[nodiscard]] bool update(const LiveDraft& draft, int old_revision);

  /// False if somebody has that player.
  [[nodiscard]] bool claim(const std::string& id, const Claim& claim);
  void release(const std::string& id, int player);

  [[nodiscard]] bool has_save_key(const std::string& hash);
  void add_save_key(const std::string& hash);
  void forget_save_keys();

 private:
  Database database_;
};

}  // namespace hexwright::server
