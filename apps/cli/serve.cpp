#include "cli/serve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/open_page.hpp"
#include "cli/qr_code.hpp"
#include "hexwright/text/words.hpp"
#include "server/keys.hpp"
#include "server/listener.hpp"

namespace hexwright::cli {
namespace {

constexpr auto listen_field =
    api::word("listen", "ADDRESS:PORT", "Listen there (default 127.0.0.1:8080)");
constexpr auto lan_field =
    api::flag("lan", "Let the phones on this network in, on port 8080, and print their QR code");
constexpr auto public_url_field =
    api::word("public_url", "URL", "The address of a reverse proxy that stands before this server");
constexpr auto data_field =
    api::word("data", "FOLDER", "Keep the drafts there (default: hexwright in your data folder)");
constexpr auto saves_field = api::word(
    "saves", "FOLDER",
    "Watch these Dorfromantik saves (default: the game's own, but none behind a public URL)");
constexpr auto revoke_field =
    api::flag("revoke_save_links", "Make all earlier links to the save stop working");
constexpr auto open_field = api::flag("open", "Open the page in a browser", true);

struct Endpoint {
  std::string host = "127.0.0.1";
  int port = 8080;

  [[nodiscard]] std::string url() const {
    const bool is_v6 = host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}/", is_v6 ? '[' + host + ']' : host, port);
  }
};

Endpoint read_endpoint(const api::Request& options) {
  if (options[lan_field]) {
    options.refuse({listen_field}, "this cannot go with `lan`",
                   "for the phones on another port, give only 0.0.0.0:PORT");
    return {.host = "0.0.0.0"};
  }
  const auto given = options[listen_field];
  if (!given) return {};
  const std::size_t colon = given->rfind(':');
  const auto port = text::parse_integer(given->substr(colon + 1)).value_or(-1);
  std::string host = text::to_lower(given->substr(0, colon));
  if (host == "localhost") host = Endpoint().host;
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const bool is_address = host.find_first_of(".:") != std::string::npos &&
                          host.find_first_not_of("0123456789abcdef.:") == std::string::npos;
  if (!is_address || port < 0 || port > 65'535) {
    throw listen_field.error(text::in_quotes(*given) + " is not an IP address and a port",
                             "write it like 127.0.0.1:8080");
  }
  return {host, static_cast<int>(port)};
}

std::optional<server::PublicUrl> read_public_url(const api::Request& options) {
  const auto given = options[public_url_field];
  if (!given) return std::nullopt;
  if (auto url = server::PublicUrl::parse(*given)) return url;
  throw public_url_field.error(text::in_quotes(*given) + " is not a plain web address",
                               "write it like https://drafts.example.org/");
}

std::vector<platform::Path> read_save_places(const api::Request& options) {
  if (const auto named = options[saves_field]) return {server::place_of_saves(*named)};
  if (options.has(public_url_field)) return {};
  return server::find_save_folders();
}

server::Store open_store(const api::Request& options) {
  const auto named = options[data_field];
  if (!named && platform::data_home().empty()) {
    throw data_field.error("this user has no folder for data", "name one");
  }
  const platform::Path folder =
      named ? platform::path_of(*named) : platform::data_home() / "hexwright";
  const std::string file = platform::name_of(std::filesystem::absolute(folder / "server.sqlite"));
  const auto refusal = [&](const std::string& cause) {
    return text::InputError("the database cannot be opened: " + cause, {.source = file},
                            "mend that, or name another folder with `data`");
  };
  try {
    if (std::filesystem::create_directories(folder)) {
      std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    }
    return server::Store(file);
  } catch (const std::system_error& failure) {
    throw refusal(cause_of(failure));
  } catch (const server::StorageFailure& failure) {
    throw refusal(failure.what());
  }
}

/// It never moves to another port by itself, since a browser keeps a library for each.
std::unique_ptr<server::Listener> listen_at(const Endpoint& endpoint) {
  try {
    return std::make_unique<server::Listener>(endpoint.host, endpoint.port);
  } catch (const std::system_error& failure) {
    if (failure.code() != std::errc::address_in_use) {
      throw listen_field.error(
          fmt::format("cannot listen at {}: {}", endpoint.url(), cause_of(failure)),
          "give an address of this machine, and a port from 1024");
    }
    throw text::InputError(
        fmt::format("port {} is busy, perhaps with Hexwright itself at {}", endpoint.port,
                    Endpoint{.port = endpoint.port}.url()),
        {},
        "stop the program that has it, or choose another with `listen`; your library belongs to "
        "the port, so on another one it starts empty");
  }
}

std::string read_page() {
  try {
    return read_file(find_page());
  } catch (const text::InputError& error) {
    warn(error.what());
    return "";
  }
}

/// Where other devices find the page, the likeliest first.
std::vector<std::string> addresses_for_others(const server::Listener& listener,
                                              const Endpoint& endpoint,
                                              const server::Reach& reach) {
  if (reach.public_url) return {reach.public_url->origin + reach.public_url->path};
  if (!reach.is_on_network) return {};
  if (!listener.is_on_every_address()) return {endpoint.url()};
  std::vector<std::string> addresses;
  for (const std::string& host : platform::network_addresses()) {
    addresses.push_back(Endpoint{host, endpoint.port}.url());
  }
  if (addresses.empty()) warn("this machine is on no network, so no phone can reach it");
  return addresses;
}

std::string greeting(const std::string& own_address, const std::vector<std::string>& addresses,
                     const server::SiteSettings& site) {
  std::string lines = fmt::format("Hexwright is at {}\n", own_address);
  if (!addresses.empty()) {
    lines += fmt::format("Other devices find it at {}\n", text::list_of(addresses, "or"));
    if (!site.reach.public_url) lines += qr_code_of(site.address, wants_colour());
  } else if (!site.reach.is_on_network) {
    lines += "Only this computer can reach it. For phones, run 'hexwright serve --lan'.\n";
  }
  for (const platform::Path& place : site.save_places) {
    lines += fmt::format("Watching {}\n", text::printable(platform::name_of(place)));
  }
  if (!site.save_places.empty()) {
    lines += fmt::format("This private link follows your Dorfromantik save: {}#/dorf?save={}\n",
                         addresses.empty() ? own_address : site.address, site.save_key);
  }
  return lines + "Ctrl-C stops the server.\n";
}

Exit serve(const Json& arguments) {
  const api::Request options(arguments);
  Endpoint endpoint = read_endpoint(options);
  server::SiteSettings settings{.save_key = server::new_secret(), .log = warn};
  settings.reach.public_url = read_public_url(options);
  settings.save_places = read_save_places(options);
  const auto listener = listen_at(endpoint);
  endpoint.port = listener->port();
  server::Store store = open_store(options);
  if (options[revoke_field]) store.forget_save_keys();

  settings.reach.is_on_network = !listener->is_on_loopback();
  const auto addresses = addresses_for_others(*listener, endpoint, settings.reach);
  if (!addresses.empty()) settings.address = addresses.front();
  settings.page = read_page();
  server::Site site(store, settings);

  const std::string own_address =
      (listener->is_on_every_address() ? Endpoint{.port = endpoint.port} : endpoint).url();
  print(greeting(own_address, addresses, settings));
  if (options[open_field] && !settings.page.empty()) {
    show_in_browser(own_address +
                    (settings.save_places.empty() ? "" : "#/?save=" + settings.save_key));
  }
  listener->serve(site, settings.reach.public_url.has_value());
  return Exit::done;
}

}  // namespace

Command serve_command() {
  return {"serve",
          "Serve the page, live drafts and your Dorfromantik save",
          options_for({listen_field, lan_field, public_url_field, data_field, saves_field,
                       revoke_field, open_field}),
          {"hexwright serve", "hexwright serve --lan",
           "hexwright serve --public-url https://drafts.example.org/ --no-open"},
          serve};
}

}  // namespace hexwright::cli
