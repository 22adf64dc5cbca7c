// Those who listen to server-sent events.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <map>
#include <memory>
#include <string>

#include "server/http.hpp"
#include "server/quota.hpp"

namespace hexwright::server {

using Socket = boost::asio::ip::tcp::socket;

class Audience {
 public:
  /// Takes over the socket, and answers its request with the response's body as the first event.
  void add(Socket socket, Quota::Place place, const Response& response);

  void tell(const News& news);

  /// Sends each a comment. That keeps proxies from closing a quiet stream, and finds the phones
  /// that have gone without a word.
  void send_heartbeat();

 private:
  class Stream;
  std::multimap<std::string, std::weak_ptr<Stream>> streams_;
};

}  // namespace hexwright::server
