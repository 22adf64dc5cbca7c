// The socket, on one thread. Only the files of net/ see Boost.Beast, which is slow to compile.
#pragma once

#include <memory>
#include <string>

#include "server/site.hpp"

namespace hexwright::server {

class Listener {
 public:
  /// `host` is an IP address, and port 0 is any free one. Throws std::system_error.
  Listener(const std::string& host, int port);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  [[nodiscard]] int port() const;
  [[nodiscard]] bool is_on_loopback() const;
  [[nodiscard]] bool is_on_every_address() const;

  /// Until Ctrl-C, or the system's request to end. Behind a proxy, a client is whom the proxy names
  /// in X-Forwarded-For.
  void serve(Site& site, bool is_behind_proxy);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hexwright::server
