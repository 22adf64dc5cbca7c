#include "server/site.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/digest.hpp"

namespace hexwright::server {
namespace {

/// By this mark the page knows that it has a server, so on any other host it asks for nothing.
std::string marked_as_served(std::string page, const std::string& address) {
  constexpr std::string_view head = "<head>";
  const std::size_t at = page.find(head);
  if (at == std::string::npos) return page;
  return page.insert(at + head.size(),
                     fmt::format(R"(<meta name="hexwright-server" content="{}" />)", address));
}

void check_method(const Request& request, std::string_view method) {
  if (request.method == method) return;
  throw Refusal(Status::wrong_method, "this route has no such method",
                fmt::format("use {}", method));
}

}  // namespace

Site::Site(Store& store, const SiteSettings& settings)
    : gate_(settings.reach),
      drafts_(store),
      saves_(store, settings.save_places, settings.save_key),
      page_(std::make_shared<std::string>(marked_as_served(settings.page, settings.address))),
      page_tag_('"' + digest_of(*page_) + '"'),
      log_(settings.log) {}

Response Site::answer(const Request& request, Time now) {
  try {
    gate_.admit(request, now);
    return route(request, now);
  } catch (const Refusal& refusal) {
    return refusal_response(refusal);
  } catch (const text::InputError& error) {
    return refusal_response({Status::illegal, error});
  } catch (const StorageFailure& failure) {
    log_(fmt::format("the database failed: {}", failure.what()));
    return refusal_response({Status::no_room,
                             fmt::format("the server could not store this: {}", failure.what()),
                             "nothing was changed; its keeper should check for a full disk"});
  } catch (const std::exception& failure) {
    log_(fmt::format("internal error, please report it: {}", failure.what()));
    return refusal_response({Status::failed, "the server has a fault", "its log says more"});
  }
}

Response Site::route(const Request& request, Time now) {
  constexpr std::string_view drafts = "/api/drafts/";
  const std::string path = request.target.substr(0, request.target.find('?'));
  if (path.starts_with(drafts)) {
    const std::size_t slash = std::min(path.find('/', drafts.size()), path.size());
    return drafts_.answer(request, path.substr(drafts.size(), slash - drafts.size()),
                          path.substr(std::min(slash + 1, path.size())));
  }
  if (path == "/api/drafts") {
    check_method(request, "POST");
    gate_.admit_new_draft(request, now);
    return drafts_.create(request);
  }
  if (path == "/api/save" || path == "/api/save/file") {
    check_method(request, "GET");
    return path == "/api/save" ? saves_.stamp(request) : saves_.file(request);
  }
  if (path == "/" || path == "/hexwright.html") return page(request);
  throw Refusal(Status::not_found, "there is nothing here", "the page is at /");
}

Response Site::page(const Request& request) const {
  if (request.method != "HEAD") check_method(request, "GET");
  if (page_->empty()) throw Refusal(Status::not_found, "the page is not installed on this server");
  Response response{.headers = {{"Content-Type", "text/html; charset=utf-8"},
                                {"Cache-Control", "no-cache"},
                                {"ETag", page_tag_}}};
  // A proxy that compresses the page makes the tag a weak one.
  if (request.if_none_match.ends_with(page_tag_)) {
    response.status = Status::not_modified;
  } else {
    response.body = page_;
  }
  return response;
}

}  // namespace hexwright::server
