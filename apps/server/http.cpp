#include "server/http.hpp"

#include "hexwright/api/common_members.hpp"

namespace hexwright::server {

Response json_response(const Json& answer, Status status) {
  return {status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          std::make_shared<std::string>(api::to_line(answer))};
}

Response refusal_response(const Refusal& refusal) {
  const Status status = refusal.status();
  const auto kind = status < Status::failed ? api::Fault::Kind::input : api::Fault::Kind::internal;
  const api::Fault fault{kind, refusal.what(), &refusal};
  Response response = json_response({{"error", json_of(fault, api::fault_members)}}, status);
  if (status == Status::no_key) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == Status::too_many) response.headers.emplace_back("Retry-After", "1");
  return response;
}

}  // namespace hexwright::server
