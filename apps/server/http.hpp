// A request and its response as plain data, so that all but the listener runs without a socket.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::server {

using api::Json;

enum class Status : std::uint16_t {
  ok = 200,
  created = 201,
  not_modified = 304,
  malformed = 400,
  no_key = 401,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  too_slow = 408,
  conflict = 409,
  too_large = 413,
  illegal = 422,
  too_many = 429,
  headers_too_large = 431,
  failed = 500,
  busy = 503,
  no_room = 507,
};

/// A header that was not sent is empty.
struct Request {
  std::string method;
  std::string target;
  std::string body;
  std::string authorization;
  std::string host;
  std::string origin;
  std::string if_none_match;
  /// Whom its limits count against: an address, or empty for the server's own machine.
  std::string client;
};

/// For everyone who listens to a topic.
struct News {
  std::string topic;
  std::optional<std::string> event;  ///< Nothing ends their streams.
};

struct Response {
  Status status = Status::ok;
  std::vector<std::pair<std::string_view, std::string>> headers;
  /// Shared, since the page is large and goes to many.
  std::shared_ptr<const std::string> body = std::make_shared<std::string>();
  /// Makes it a stream of server-sent events on this topic, of which the body is the first.
  std::string topic;
  std::optional<News> news;
};

/// Why a request is not carried out.
class Refusal : public text::InputError {
 public:
  Refusal(Status status, const text::InputError& error) : InputError(error), status_(status) {}
  Refusal(Status status, std::string cause, std::string accepted = {})
      : InputError(std::move(cause), {}, std::move(accepted)), status_(status) {}

  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

Response json_response(const Json& answer, Status status = Status::ok);

/// Its body is the API's `error`.
Response refusal_response(const Refusal& refusal);

}  // namespace hexwright::server
