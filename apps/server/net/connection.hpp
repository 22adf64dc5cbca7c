#pragma once

#include "server/net/audience.hpp"
#include "server/site.hpp"

namespace hexwright::server {

/// What all connections share. It outlives them.
struct Hub {
  Site* site = nullptr;
  bool is_behind_proxy = false;
  Quota connections{limits::connections};
  Quota listeners{limits::listeners};
  Audience audience;
};

/// Answers the socket's requests, one after another, until it closes or breaks a limit.
void serve_connection(Socket socket, Hub& hub);

}  // namespace hexwright::server
