#include "server/listener.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>
#include <system_error>

#include "server/net/connection.hpp"

namespace hexwright::server {

struct Listener::Parts {
  Hub hub;  // First, since the context's waiting handlers hold the connections.
  boost::asio::io_context context{1};
  boost::asio::ip::tcp::acceptor acceptor{context};
  boost::asio::signal_set signals{context, SIGINT, SIGTERM};
  boost::asio::steady_timer pause{context};
  boost::asio::steady_timer heartbeat{context};

  void accept() {
    acceptor.async_accept([this](boost::system::error_code failure, Socket socket) {
      if (!failure) {
        serve_connection(std::move(socket), hub);
        return accept();
      }
      // The process is out of sockets, and some must close first.
      pause.expires_after(std::chrono::milliseconds(100));
      pause.async_wait([this](auto) { accept(); });
    });
  }

  void beat() {
    hub.audience.send_heartbeat();
    heartbeat.expires_after(std::chrono::seconds(15));
    heartbeat.async_wait([this](auto) { beat(); });
  }
};

Listener::Listener(const std::string& host, int port) : parts_(std::make_unique<Parts>()) {
  namespace ip = boost::asio::ip;
  platform::allow_many_sockets();
  try {
    const ip::tcp::endpoint endpoint(ip::make_address(host), port);
    ip::tcp::acceptor& acceptor = parts_->acceptor;
    acceptor.open(endpoint.protocol());
    acceptor.set_option(ip::tcp::acceptor::reuse_address(platform::restart_needs_address_reuse));
    acceptor.bind(endpoint);
    acceptor.listen();
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == boost::asio::error::address_in_use) {
      throw std::system_error(std::make_error_code(std::errc::address_in_use));
    }
    throw std::system_error(failure.code().value(), std::system_category());
  }
}

Listener::~Listener() = default;

int Listener::port() const { return parts_->acceptor.local_endpoint().port(); }

bool Listener::is_on_loopback() const {
  return parts_->acceptor.local_endpoint().address().is_loopback();
}

bool Listener::is_on_every_address() const {
  return parts_->acceptor.local_endpoint().address().is_unspecified();
}

void Listener::serve(Site& site, bool is_behind_proxy) {
  parts_->hub.site = &site;
  parts_->hub.is_behind_proxy = is_behind_proxy;
  parts_->signals.async_wait([this](auto, int) { parts_->context.stop(); });
  parts_->accept();
  parts_->beat();
  parts_->context.run();
}

}  // namespace hexwright::server
