// `hexwright serve` itself, over sockets.
#include <gmock/gmock.h>

#include <list>
#include <thread>

#include "hexwright/search/random.hpp"
#include "server/limits.hpp"
#include "server/running.hpp"

namespace hexwright::test {
namespace {

namespace limits = server::limits;
using testing::HasSubstr;
using testing::Not;

struct Hosted {
  std::string path;
  std::string key;
};

Json new_draft() { return {{"draft", ask({{"op", "ti4.draft"}, {"players", 3}})["draft"]}}; }

Hosted host_draft(const RunningServer& server) {
  const Json made = Client(server).send("POST /api/drafts", new_draft()).reply().body;
  return {"/api/drafts/" + made["id"].get<std::string>(), made["key"]};
}

Json state_of(const RunningServer& server, const Hosted& draft) {
  return Client(server).send("GET " + draft.path).reply().body;
}

/// A pick and its undo by turns, so that a draft has room for any number of changes.
Client& send_change(Client& client, const Hosted& draft, int revision) {
  Json body{{"revision", revision}};
  if (revision % 2 == 0) body["pick"] = "slice 1";
  return client.send("POST " + draft.path + (revision % 2 == 0 ? "/picks" : "/undo"), body,
                     draft.key);
}

TEST(Serve, ListenersGetEachStateUntilTheDraftIsDeleted) {
  const ScratchFolder data;
  const RunningServer server(data);
  const Hosted draft = host_draft(server);
  std::list<Client> listeners;
  for (int i = 0; i < 20; ++i) {
    Client& listener = listeners.emplace_back(server).send("GET " + draft.path + "/events");
    EXPECT_THAT(listener.read_until("\r\n\r\n"), HasSubstr("text/event-stream"));
    EXPECT_EQ(listener.next_event()["revision"], 0);
  }
  listeners.pop_back();

  Client host(server);
  const Json picked = send_change(host, draft, 0).reply().body;
  const Json claimed =
      host.send("POST " + draft.path + "/claims", {{"name", "Player 1"}}).reply().body;
  EXPECT_TRUE(claimed.contains("key")) << claimed;
  EXPECT_EQ(host.send("DELETE " + draft.path, {}, draft.key).reply().status, 200);
  for (Client& listener : listeners) {
    EXPECT_EQ(listener.next_event(), picked);
    const Json state = listener.next_event();
    EXPECT_EQ(state["claimed"], claimed["claimed"]);
    EXPECT_FALSE(state.contains("key"));
    EXPECT_EQ(listener.next_event(), Json());
  }
}

TEST(Serve, OfPicksAtOnceExactlyOneWinsEvenAcrossTwoServers) {
  const ScratchFolder data;
  const std::array servers{RunningServer(data), RunningServer(data)};
  const Hosted draft = host_draft(servers[0]);
  for (int revision = 0; revision < 10; ++revision) {
    std::list<Client> clients;
    for (int i = 0; i < 8; ++i) clients.emplace_back(servers[i % 2]);
    for (Client& client : clients) send_change(client, draft, revision);
    std::multiset<int> statuses;
    for (Client& client : clients) statuses.insert(client.reply().status);
    EXPECT_THAT(statuses, testing::ElementsAre(200, 409, 409, 409, 409, 409, 409, 409));
  }
}

TEST(Serve, NoKillLosesAnAcknowledgedPick) {
#ifdef HEXWRIGHT_CHECKS
  constexpr int kills = 10;  // The sanitizers make each start slow.
#else
  constexpr int kills = 100;
#endif
  const ScratchFolder data;
  search::Random random(1);
  Hosted draft;
  Json acknowledged;
  for (int i = 0; i <= kills; ++i) {
    RunningServer server(data);
    Json state = i == 0 ? Json() : state_of(server, draft);
    // The one change that was under way may have been stored too.
    if (i > 0 && state != acknowledged) {
      ASSERT_EQ(state["revision"], acknowledged["revision"].get<int>() + 1) << "after kill " << i;
    }
    if (i % 10 == 0) state = state_of(server, draft = host_draft(server));

    Client client(server);
    acknowledged = send_change(client, draft, state["revision"]).reply().body;
    const std::jthread killer([&server, delay = random.below(20'000)] {
      std::this_thread::sleep_for(std::chrono::microseconds(delay));
      server.end_by(SIGKILL);
    });
    for (int changes = 0; changes < 100; ++changes) {
      const HttpReply reply = send_change(client, draft, acknowledged["revision"]).reply();
      if (reply.status == 0) break;
      ASSERT_EQ(reply.status, 200) << reply.body;
      acknowledged = reply.body;
    }
  }
}

TEST(Serve, AFullDiskIsAnErrorThatChangesNothing) {
  const ScratchFolder data;
  Hosted draft;
  Json last_stored;
  {
    const RunningServer server(data, "", "ulimit -f 200");
    draft = host_draft(server);
    Client client(server);
    HttpReply reply{200, state_of(server, draft)};
    for (int revision = 0; revision < 200 && reply.status == 200; ++revision) {
      last_stored = reply.body;
      reply = send_change(client, draft, revision).reply();
    }
    EXPECT_EQ(reply.status, 507);
    EXPECT_THAT(reply.body["error"]["message"], HasSubstr("full disk"));
    EXPECT_EQ(state_of(server, draft), last_stored);
  }
  const RunningServer server(data);
  Client client(server);
  EXPECT_EQ(send_change(client, draft, last_stored["revision"]).reply().status, 200);
}

TEST(Serve, SlowLargeAndGarbledRequestsGetTheirErrorsWhileOthersGoOn) {
  const ScratchFolder data;
  const RunningServer server(data);
  const std::string start = "POST /api/drafts HTTP/1.1\r\nHost: localhost\r\n";
  Client idle(server);
  Client slow_header(server);
  Client slow_body(server);
  slow_header.send_bytes(start);
  slow_body.send_bytes(start + "Content-Length: 10\r\n\r\n{");

  const std::string large(8 * limits::body_bytes, 'x');
  for (const auto& [bytes, status] : std::vector<std::pair<std::string, int>>{
           {start + "Content-Length: " + std::to_string(large.size()) + "\r\n\r\n" + large, 413},
           {start + "Content-Length: 99999999999\r\n\r\n", 413},
           {start + "Transfer-Encoding: chunked\r\n\r\n80000\r\n" + large, 413},
           {start + "Cookie: " + large + "\r\n\r\n", 431},
           {"\x16\x03\x01 not HTTP\r\n\r\n", 400}}) {
    const HttpReply reply = Client(server).send_bytes(bytes).reply();
    EXPECT_EQ(reply.status, status) << bytes.substr(0, 90);
    EXPECT_EQ(reply.body["error"]["kind"], "input");
  }
  Client polite(server);
  const std::string body = new_draft().dump();
  polite.send_bytes(start + "Expect: 100-continue\r\nContent-Length: " +
                    std::to_string(body.size()) + "\r\n\r\n");
  EXPECT_EQ(polite.reply().status, 100);
  EXPECT_EQ(polite.send_bytes(body).reply().status, 201);

  EXPECT_EQ(slow_header.reply().status, 408);
  EXPECT_THAT(slow_body.reply().body["error"]["message"], HasSubstr("the limit is 10 seconds"));
  EXPECT_EQ(idle.reply().status, 0);
  EXPECT_EQ(state_of(server, host_draft(server))["revision"], 0);
}

TEST(Serve, BehindAProxyEachClientHasItsOwnShareOfListeners) {
  const ScratchFolder data;
  const RunningServer server(data, "--public-url https://league.test/");
  const std::string events = "GET " + host_draft(server).path + "/events";
  std::list<Client> listeners;
  const auto listen = [&](const std::string& chain) {
    const std::string header = "X-Forwarded-For: " + chain + "\r\n";
    return listeners.emplace_back(server).send(events, {}, "", header).reply().status;
  };
  for (int i = 0; i < limits::listeners.for_each_client; ++i) {
    ASSERT_EQ(listen("2001:db8::" + std::to_string(i)), 200);
  }
  EXPECT_EQ(listen("198.51.100.7, 2001:db8::ffff"), 429);
  EXPECT_EQ(listen("198.51.100.7"), 200);
  listeners.pop_front();
  EXPECT_EQ(Client(server).send("GET /api/drafts/none").reply().status, 404);
  EXPECT_EQ(listen("2001:db8::ffff"), 200);
}

TEST(Serve, ItKeepsToItsPortAndRefusesWhatItCannotUse) {
  const ScratchFolder data;
  const RunningServer server(data);
  EXPECT_THAT(server.greeting(), HasSubstr("Only this computer can reach it"));
  const std::string busy = "127.0.0.1:" + std::to_string(server.port());
  const std::string free = "127.0.0.1:0";
  for (const auto& [options, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"--listen", busy}, "is busy"},
           {{"--listen", "8080"}, "not an IP address and a port"},
           {{"--listen", "127.0.0.1:99999"}, "not an IP address and a port"},
           {{"--listen", free, "--lan"}, "cannot go with --lan"},
           {{"--listen", free, "--public-url", "league.test"}, "not a plain web address"},
           {{"--listen", free, "--saves", data.path("none")}, "no such file or folder"},
           {{"--listen", free, "--data", data.write("file", "")}, "database cannot be opened"}}) {
    std::vector<std::string> arguments{"serve", "--no-open"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Outcome outcome = run_hexwright(arguments);
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST(Serve, ItFindsSavesUnderAnyProtonIdOrWinePrefixButNotForThePublic) {
  const ScratchFolder home;
  const std::vector<std::string> users{
      ".local/share/Steam/steamapps/compatdata/3141592653/pfx/drive_c/users/steamuser",
      ".wine-games/drive_c/users/Zoë", "Games/dorfromantik/drive_c/users/me",
      "elsewhere/deep/prefix/drive_c/users/me"};
  for (const std::string& user : users) {
    std::filesystem::create_directories(
        home.path(user + "/AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves"));
  }
  const RunningServer server(home, "", "export WINEPREFIX=" + home.path("elsewhere/deep/prefix"));
  for (const std::string& user : users) EXPECT_THAT(server.greeting(), HasSubstr(user));
  EXPECT_THAT(server.greeting(), testing::ContainsRegex("#/dorf.save=[0-9a-f]{32}"));
  EXPECT_THAT(RunningServer(home, "--public-url https://league.test/").greeting(),
              Not(HasSubstr("save")));
}

}  // namespace
}  // namespace hexwright::test
