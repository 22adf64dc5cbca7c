#include "server/net/connection.hpp"

#include <fmt/format.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <utility>

#include "hexwright/text/words.hpp"

namespace hexwright::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Failure = boost::system::error_code;
using Parser = http::request_parser<http::string_body>;
using namespace std::chrono_literals;

/// One household has a whole /64 of IPv6 addresses.
std::string client_at(asio::ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  if (address.is_loopback()) return "";
  if (address.is_v4()) return address.to_string();
  const auto bytes = address.to_v6().to_bytes();
  return {bytes.begin(), bytes.begin() + 8};
}

/// The proxy adds the last of the addresses. Anyone could have sent the others.
std::optional<std::string> forwarded_client(const http::fields& headers) {
  std::string chain;
  for (const auto& header : headers) {
    if (text::to_lower(std::string(header.name_string())) != "x-forwarded-for") continue;
    chain = std::string(header.value());
  }
  Failure failure;
  const std::string last(text::trim(std::string_view(chain).substr(chain.rfind(',') + 1)));
  const auto address = asio::ip::make_address(last, failure);
  return failure ? std::nullopt : std::optional(client_at(address));
}

Refusal refusal_of_unread(Failure failure) {
  if (failure == asio::error::operation_aborted) {
    return {Status::too_slow, "the request took too long to arrive",
            fmt::format("the limit is {} seconds", limits::time_to_send.count())};
  }
  if (failure == http::error::body_limit) {
    return {Status::too_large, "the request is too large",
            fmt::format("the limit is {} KiB", limits::body_bytes >> 10)};
  }
  if (failure == http::error::header_limit || failure == http::error::buffer_overflow) {
    return {Status::headers_too_large, "the request's headers are too large",
            fmt::format("the limit is {} KiB", limits::header_bytes >> 10)};
  }
  return {Status::malformed, "this is not a request of HTTP/1.1: " + failure.message()};
}

/// Each step starts a read or a write that keeps the connection alive. It ends when none does.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Hub& hub, std::string peer)
      : socket_(std::move(socket)),
        hub_(hub),
        peer_(std::move(peer)),
        place_(hub.connections.take(peer_)) {}

  void start() {
    if (place_) return read_header();
    refuse({Status::busy, "the server has too many connections", "try again in a moment"});
  }

 private:
  auto then(void (Connection::*step)(Failure)) {
    return [self = shared_from_this(), step](Failure failure, std::size_t /*bytes*/) {
      (*self.*step)(failure);
    };
  }

  /// Cancelling misses a read that is between two of its parts, so it is repeated.
  void allow(std::chrono::milliseconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](Failure replaced) {
      const auto self = weak.lock();
      if (replaced || !self || self->deadline_.expiry() > std::chrono::steady_clock::now()) return;
      Failure ignored;
      self->socket_.cancel(ignored);
      self->allow(100ms);
    });
  }

  void read_header() {
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(limits::header_bytes);
    parser_->body_limit(limits::body_bytes);
    allow(limits::time_to_send);
    http::async_read_header(socket_, buffer_, *parser_, then(&Connection::after_header));
  }

  void after_header(Failure failure) {
    if (failure || parser_->get()[http::field::expect] != "100-continue") return read_body(failure);
    constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on.data(), go_on.size()),
                      then(&Connection::read_body));
  }

  void read_body(Failure failure) {
    if (failure) return answer(failure);
    http::async_read(socket_, buffer_, *parser_, then(&Connection::answer));
  }

  [[nodiscard]] Request plain_request() const {
    const auto& message = parser_->get();
    const auto header = [&](http::field name) { return std::string(message[name]); };
    return {.method = std::string(message.method_string()),
            .target = std::string(message.target()),
            .body = message.body(),
            .authorization = header(http::field::authorization),
            .host = header(http::field::host),
            .origin = header(http::field::origin),
            .if_none_match = header(http::field::if_none_match),
            .client = hub_.is_behind_proxy ? forwarded_client(message).value_or(peer_) : peer_};
  }

  void answer(Failure failure) {
    if (failure && !parser_->got_some()) return;  // It was only idle.
    if (failure) return refuse(refusal_of_unread(failure));

    const Request request = plain_request();
    const Response response = hub_.site->answer(request, std::chrono::steady_clock::now());
    if (response.news) hub_.audience.tell(*response.news);
    if (response.topic.empty()) {
      return send(response, parser_->get().keep_alive(), request.method != "HEAD");
    }
    if (Quota::Place place = hub_.listeners.take(request.client)) {
      return hub_.audience.add(std::move(socket_), std::move(place), response);
    }
    refuse({Status::too_many, "too many are listening", "ask for the draft now and then instead"});
  }

  void refuse(const Refusal& refusal) { send(refusal_response(refusal), false, true); }

  void send(const Response& response, bool keeps_alive, bool has_body) {
    body_ = response.body;
    reply_ = {};
    reply_.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) reply_.set(std::string(name), value);
    reply_.set("X-Content-Type-Options", "nosniff");
    reply_.set("Content-Security-Policy", "frame-ancestors 'none'");
    reply_.set("Referrer-Policy", "same-origin");
    reply_.keep_alive(keeps_alive);
    if (response.status != Status::not_modified) reply_.content_length(body_->size());
    if (has_body) reply_.body() = {body_->data(), body_->size()};
    allow(limits::time_to_receive);
    http::async_write(socket_, reply_, then(&Connection::after_reply));
  }

  void after_reply(Failure failure) {
    body_.reset();
    if (failure || !place_) return;
    if (reply_.keep_alive()) return read_header();
    socket_.shutdown(Socket::shutdown_send, failure);
    allow(2s);
    discard_rest(failure);
  }

  /// Closing with bytes unread would reset the connection, and the client might lose the reply.
  void discard_rest(Failure failure) {
    if (failure) return;
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(buffer_.max_size()), then(&Connection::discard_rest));
  }

  Socket socket_;
  Hub& hub_;
  std::string peer_;
  Quota::Place place_;
  asio::steady_timer deadline_{socket_.get_executor()};
  boost::beast::flat_buffer buffer_{2 * limits::header_bytes};
  std::unique_ptr<Parser> parser_;
  std::shared_ptr<const std::string> body_;
  http::response<http::span_body<const char>> reply_;
};

}  // namespace

void serve_connection(Socket socket, Hub& hub) {
  Failure gone;
  const auto peer = socket.remote_endpoint(gone);
  if (gone) return;
  socket.set_option(asio::ip::tcp::no_delay(true), gone);
  std::make_shared<Connection>(std::move(socket), hub, client_at(peer.address()))->start();
}

}  // namespace hexwright::server
