#include "server/net/audience.hpp"

#include <array>
#include <boost/asio/write.hpp>
#include <utility>

namespace hexwright::server {
namespace {

constexpr std::string_view stream_header =
    "HTTP/1.1 200 OK\r\n"
    "Content-Type: text/event-stream\r\n"
    "Cache-Control: no-store\r\n"
    "Connection: close\r\n"
    "X-Accel-Buffering: no\r\n"  // For nginx.
    "X-Content-Type-Options: nosniff\r\n\r\n";

std::string event_of(const std::string& data) { return "data: " + data + "\n\n"; }

}  // namespace

/// It lives while it waits for the socket, so closing that ends it.
class Audience::Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(Socket socket, Quota::Place place)
      : socket_(std::move(socket)), place_(std::move(place)) {}

  /// A listener has nothing to say, so whatever a read gives is its end.
  void watch_for_end() {
    socket_.async_read_some(boost::asio::buffer(unwanted_),
                            [self = shared_from_this()](auto, auto) { self->close(); });
  }

  void send(const std::string& text) {
    // One that has fallen this far behind comes back, and starts from the present state.
    if (waiting_.size() > 2 * limits::body_bytes) return close();
    waiting_ += text;
    if (sending_.empty()) send_waiting();
  }

  void close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
  }

 private:
  void send_waiting() {
    sending_ = std::exchange(waiting_, {});
    if (sending_.empty()) return;
    boost::asio::async_write(socket_, boost::asio::buffer(sending_),
                             [self = shared_from_this()](auto failure, auto) {
                               failure ? self->close() : self->send_waiting();
                             });
  }

  Socket socket_;
  Quota::Place place_;
  std::string sending_;
  std::string waiting_;
  std::array<char, 1> unwanted_{};
};

void Audience::add(Socket socket, Quota::Place place, const Response& response) {
  const auto stream = std::make_shared<Stream>(std::move(socket), std::move(place));
  stream->send(std::string(stream_header) + event_of(*response.body));
  stream->watch_for_end();
  streams_.emplace(response.topic, stream);
}

void Audience::tell(const News& news) {
  const auto [first, end] = streams_.equal_range(news.topic);
  for (auto each = first; each != end; ++each) {
    const auto stream = each->second.lock();
    if (stream) news.event ? stream->send(event_of(*news.event)) : stream->close();
  }
}

void Audience::send_heartbeat() {
  std::erase_if(streams_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& [topic, stream] : streams_) stream.lock()->send(":\n\n");
}

}  // namespace hexwright::server
