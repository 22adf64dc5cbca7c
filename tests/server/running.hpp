// The built command as a server on loopback, and a bare client for it.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::test {

class RunningServer {
 public:
  /// `before` is a line of shell, such as a ulimit.
  explicit RunningServer(const ScratchFolder& data, const std::string& options = "",
                         const std::string& before = ":") {
    const std::string line = "echo $$; " + before + "; HOME=" + data.path() + " exec " +
                             shell_quoted(command_path()) +
                             " serve --no-open --listen 127.0.0.1:0 " + options + " 2>&1";
    output_ = popen(line.c_str(), "r");
    process_ = std::stoi(next_line());
    while (!greeting_.ends_with("stops the server.\n")) greeting_ += next_line();
    port_ = std::stoi(greeting_.substr(greeting_.find("127.0.0.1:") + 10));
  }
  RunningServer(const RunningServer&) = delete;
  RunningServer& operator=(const RunningServer&) = delete;
  ~RunningServer() {
    if (output_ == nullptr) return;
    EXPECT_EQ(end_by(SIGTERM), 0);
  }

  /// Gives the wait status.
  int end_by(int signal) {
    kill(process_, signal);
    while (std::fgetc(output_) != EOF) continue;
    return pclose(std::exchange(output_, nullptr));
  }

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] const std::string& greeting() const { return greeting_; }

 private:
  std::string next_line() {
    std::array<char, 4096> line{};
    if (std::fgets(line.data(), line.size(), output_) != nullptr) return line.data();
    throw std::runtime_error("the server ended: " + greeting_);
  }

  std::FILE* output_ = nullptr;
  int process_ = 0;
  int port_ = 0;
  std::string greeting_;
};

struct HttpReply {
  int status = 0;  ///< 0 if the connection ended first.
  Json body;
};

class Client {
 public:
  explicit Client(const RunningServer& server) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval patience{.tv_sec = 120};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address{AF_INET, htons(server.port()), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { close(socket_); }

  Client& send_bytes(const std::string& bytes) {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return *this;
  }

  /// `headers` are whole lines.
  Client& send(const std::string& route, const Json& body = {}, const std::string& key = "",
               const std::string& headers = "") {
    const std::string text = body.is_null() ? "" : body.dump();
    return send_bytes(route + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + key +
                      "\r\n" + headers + "Content-Length: " + std::to_string(text.size()) +
                      "\r\n\r\n" + text);
  }

  /// Up to the mark and with it; or empty, if the connection ends first.
  std::string read_until(const std::string& mark) {
    while (received_.find(mark) == std::string::npos) {
      if (!receive()) return "";
    }
    return take(received_.find(mark) + mark.size());
  }

  HttpReply reply() {
    const std::string head = read_until("\r\n\r\n");
    if (head.empty()) return {};
    const std::size_t length_at = head.find("Content-Length: ");
    const std::size_t length =
        length_at == std::string::npos ? 0 : std::stoul(head.substr(length_at + 16));
    while (received_.size() < length) {
      if (!receive()) return {};
    }
    return {std::stoi(head.substr(9)), Json::parse(take(length), nullptr, false)};
  }

  /// Of server-sent events; null at their end.
  Json next_event() {
    if (read_until("data: ").empty()) return {};
    return Json::parse(read_until("\n\n"));
  }

 private:
  bool receive() {
    std::array<char, 4096> block{};
    const ssize_t count = recv(socket_, block.data(), block.size(), 0);
    if (count > 0) received_.append(block.data(), count);
    return count > 0;
  }

  std::string take(std::size_t count) {
    std::string taken = received_.substr(0, count);
    received_.erase(0, count);
    return taken;
  }

  int socket_;
  std::string received_;
};

}  // namespace hexwright::test
