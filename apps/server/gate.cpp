#include "server/gate.hpp"

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::server {
namespace {

bool has_only(std::string_view text, std::string_view signs) {
  return text.find_first_not_of(signs) == std::string_view::npos;
}

std::string_view without_port(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  const bool has_port =
      colon != std::string_view::npos && has_only(host.substr(colon + 1), "0123456789");
  return has_port ? host.substr(0, colon) : host;
}

/// No name in the DNS can look like one.
bool is_ip_address(std::string_view host) {
  return (!host.empty() && has_only(host, "0123456789.")) ||
         (host.starts_with('[') && host.ends_with(']') && has_only(host, "[0123456789abcdef:.]"));
}

}  // namespace

bool RateLimit::allows(const std::string& client, Time now) {
  if (clear_at_.size() > prune_at_) {
    std::erase_if(clear_at_, [&](const auto& entry) { return entry.second <= now; });
    prune_at_ = 2 * clear_at_.size() + 1'000;
  }
  Time& clear_at = clear_at_[client];
  const Time with_this_one = std::max(clear_at, now) + rate_.interval;
  if (with_this_one - now > rate_.burst * rate_.interval) return false;
  clear_at = with_this_one;
  return true;
}

std::optional<PublicUrl> PublicUrl::parse(std::string_view url) {
  const std::string lower = text::to_lower(url);
  const bool is_secure = lower.starts_with("https://");
  if (!is_secure && !lower.starts_with("http://")) return std::nullopt;
  const std::size_t host_start = lower.find("//") + 2;
  const std::size_t path_start = std::min(lower.find('/', host_start), lower.size());

  const std::string plain = "abcdefghijklmnopqrstuvwxyz0123456789-._";
  const std::string authority = lower.substr(host_start, path_start - host_start);
  const std::string_view host = without_port(authority);
  if (host.empty() || !(is_ip_address(host) || has_only(host, plain))) return std::nullopt;
  if (!has_only(lower.substr(path_start), plain + "/~%")) return std::nullopt;

  const bool has_usual_port = authority.ends_with(is_secure ? ":443" : ":80");
  PublicUrl parsed{lower.substr(0, has_usual_port ? host_start + host.size() : path_start),
                   std::string(url.substr(path_start))};
  if (!parsed.path.ends_with('/')) parsed.path += '/';
  return parsed;
}

// Any port will do, since a tunnel or a container may have changed it.
bool Gate::is_direct_host(const std::string& host) const {
  const std::string_view name = without_port(host);
  if (!is_ip_address(name)) return name == "localhost";
  return reach_.is_on_network || name.starts_with("127.") || name == "[::1]";
}

void Gate::admit(const Request& request, Time now) {
  const std::string host = text::to_lower(request.host);
  const std::string public_origin = reach_.public_url ? reach_.public_url->origin : "";
  const bool is_public =
      without_port(public_origin).ends_with("://" + std::string(without_port(host)));
  const bool is_direct = is_direct_host(host);
  if (!is_direct && !is_public) {
    throw Refusal(Status::forbidden, "this server does not go by " + text::in_quotes(request.host),
                  "use the address that it printed, or start it with that name as --public-url");
  }
  const std::string origin = text::to_lower(request.origin);
  if (!origin.empty() && origin != public_origin && !(is_direct && origin == "http://" + host)) {
    throw Refusal(Status::forbidden, "a page of " + text::in_quotes(origin) + " may not ask this",
                  "use the page that this server gives");
  }
  const bool reads = request.method == "GET" || request.method == "HEAD";
  if (!(reads ? reads_ : writes_).allows(request.client, now)) {
    throw Refusal(Status::too_many, "there were too many requests from your address",
                  "wait a moment, and try again");
  }
}

void Gate::admit_new_draft(const Request& request, Time now) {
  if (request.client.empty() || new_drafts_.allows(request.client, now)) return;
  throw Refusal(Status::too_many, "too many drafts were started from your address",
                "wait ten minutes");
}

}  // namespace hexwright::server
