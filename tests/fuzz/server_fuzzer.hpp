// The fuzzer's bytes as requests to the server's handler, which holds one draft that Ann has
// claimed.
//
// A request is five lines: its method and target, Authorization, Host, Origin and body. $ID, $HOST,
// $ANN, $SAVE and $DRAFT stand for what no fuzzer could guess.
#pragma once

#include <cstdlib>
#include <sstream>
#include <string>

#include "server/keys.hpp"
#include "server/site.hpp"

namespace hexwright::test {

inline void fuzz_server(std::string bytes) {
  using namespace server;
  static const std::string draft = api::Dispatcher().answer(
      {{"op", "ti4.draft"}, {"names", "Ann,Bo,Cy"}, {"keep_order", true}})["draft"];
  for (auto at = bytes.find("$DRAFT"); at != std::string::npos; at = bytes.find("$DRAFT", at)) {
    bytes.replace(at, 6, draft);
  }
  Store store(":memory:");
  store.add({.id = "$ID", .text = draft, .host_key_hash = hash_of("$HOST")});
  if (!store.claim("$ID", {0, "Ann", hash_of("$ANN")})) std::abort();
  Site site(store, {.page = "<head>", .save_key = "$SAVE"});

  std::istringstream lines(bytes);
  for (Request request; std::getline(lines, request.method, ' '); request = {}) {
    for (std::string* part :
         {&request.target, &request.authorization, &request.host, &request.origin, &request.body}) {
      std::getline(lines, *part);
    }
    const Response response = site.answer(request, {});
    const bool is_error = response.status >= Status::malformed;
    if (response.status >= Status::failed) std::abort();
    if (is_error && (response.news || !Json::parse(*response.body).contains("error"))) std::abort();
  }
}

}  // namespace hexwright::test
