// The request handler, with no socket.
#include "server/site.hpp"

#include <gmock/gmock.h>

#include "server/keys.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Reply {
  int status = 0;
  Json body;
  std::optional<News> news;

  [[nodiscard]] std::string message() const { return body["error"]["message"]; }
};

class ServerSite : public testing::Test {
 protected:
  ServerSite() { start({}); }

  void start(Reach reach) {
    site_.reset();
    store_.emplace(folder_.path("server.sqlite"));
    save_key_ = new_secret();
    site_.emplace(*store_, SiteSettings{.reach = std::move(reach),
                                        .page = "<html><head></head></html>",
                                        .address = "http://10.0.0.2:8080/",
                                        .save_places = {saves_.path()},
                                        .save_key = save_key_});
  }

  Response answer(Request request) {
    if (request.host.empty()) request.host = "127.0.0.1:8080";
    return site_.value().answer(request, now_);
  }

  Reply send(const Request& request) {
    const Response response = answer(request);
    return {static_cast<int>(response.status), Json::parse(*response.body, nullptr, false),
            response.news};
  }

  Reply post(const std::string& action, const Json& body, const std::string& key = "") {
    return send({"POST", path_ + action, body.dump(), key.empty() ? "" : "Bearer " + key});
  }

  Json state() { return send({"GET", path_}).body; }

  Reply pick(const std::string& words, const std::string& key) {
    return post("/picks", {{"revision", state()["revision"]}, {"pick", words}}, key);
  }

  std::string claim(const std::string& name) {
    return post("/claims", {{"name", name}}).body["key"];
  }

  /// Ann, Bo and Cy pick in that order. Gives the host's key.
  std::string host_draft(const Json& options = Json::object()) {
    Json request{{"op", "ti4.draft"}, {"names", "Ann,Bo,Cy"}, {"keep_order", true}};
    request.update(options);
    const Json draft = test::ask(request);
    const Reply made = send({"POST", "/api/drafts", Json{{"draft", draft["draft"]}}.dump()});
    EXPECT_EQ(made.status, 201);
    path_ = "/api/drafts/" + made.body["id"].get<std::string>();
    return made.body["key"];
  }

  test::ScratchFolder folder_;
  test::ScratchFolder saves_;
  std::optional<Store> store_;
  std::optional<Site> site_;
  std::string save_key_;
  std::string path_;
  Time now_;
};

TEST_F(ServerSite, APlayerPicksOnlyInTurnAndOnlyOnce) {
  host_draft();
  const std::string ann = claim("Ann");
  const std::string bo = claim("Bo");
  EXPECT_EQ(state()["claimed"], Json({"Ann", "Bo"}));
  EXPECT_EQ(post("/claims", {{"name", "Bo"}}).status, 409);
  EXPECT_EQ(post("/claims", {{"name", "Dee"}}).status, 422);

  const Json before = state();
  EXPECT_EQ(pick("slice 1", "").status, 401);
  EXPECT_EQ(pick("slice 1", new_secret()).status, 401);
  EXPECT_EQ(pick("slice 1", bo).message(), "it is the turn of Ann");
  EXPECT_EQ(pick("slice 1", bo).status, 403);
  for (const char* illegal : {"slice 99", "", "slice 1, slice 2", "Bo: slice 1"}) {
    EXPECT_EQ(pick(illegal, ann).status, 422) << illegal;
  }
  EXPECT_EQ(state(), before);

  const Reply made = pick("slice 1", ann);
  EXPECT_EQ(made.body["revision"], before["revision"].get<int>() + 1);
  EXPECT_EQ(made.body, state());
  EXPECT_EQ(made.news.value().event, api::to_line(state()));
  EXPECT_EQ(post("/picks", {{"revision", before["revision"]}, {"pick", "slice 2"}}, bo).status,
            409);
  EXPECT_EQ(pick("slice 1", bo).status, 422);
}

std::string first_open_pick(const Json& draft) {
  for (const char* offers : {"bans", "factions", "slices", "seats", "speaker_order"}) {
    for (const Json& offer : draft[offers]) {
      if (offer["objection"].is_null()) return offer["pick"];
    }
  }
  return "";
}

TEST_F(ServerSite, EveryKindOfDraftEndsByItsPlayersKeys) {
  const Json galaxy = test::ask({{"op", "ti4.generate"}, {"players", 4}, {"mode", "random"}});
  for (Json options :
       {Json{{"bans", 1}, {"deal_factions", true}},
        Json{{"kind", "nucleus"}, {"teams", "A,A,B,B"}, {"team_seats", "neighbours"}},
        Json{{"map", galaxy["galaxy"]}, {"bans", 1}}}) {
    options["names"] = "Ann,Bo,Cy,Dee";
    host_draft(options);
    const auto now = [&] { return test::ask({{"op", "ti4.draft"}, {"draft", state()["draft"]}}); };
    std::vector<std::string> keys;
    Json draft = now();
    for (const Json& player : draft["players"]) keys.push_back(claim(player["name"]));
    for (; draft["map"].is_null(); draft = now()) {
      ASSERT_EQ(pick(first_open_pick(draft), keys.at(draft["next"])).status, 200) << options;
    }
    EXPECT_EQ(pick("seat 1", keys[0]).status, 422);
  }
}

TEST_F(ServerSite, TheHostPicksForOthersAndTakesPicksBack) {
  const std::string host = host_draft();
  const std::string ann = claim("Ann");
  EXPECT_EQ(post("/undo", {{"revision", 0}}, host).status, 422);
  EXPECT_EQ(pick("slice 1", host).status, 200);
  EXPECT_EQ(post("/undo", {{"revision", 1}}, ann).status, 403);
  EXPECT_EQ(post("/undo", {{"revision", 0}}, host).status, 409);
  const Reply undone = post("/undo", {{"revision", 1}}, host);
  EXPECT_EQ(undone.body["revision"], 2);
  EXPECT_THAT(test::ask({{"op", "ti4.draft"}, {"draft", undone.body["draft"]}})["picks"],
              IsEmpty());
  EXPECT_EQ(pick("slice 2", ann).status, 200);
}

TEST_F(ServerSite, AReleasedNameIsFreeAndItsKeyIsVoid) {
  const std::string host = host_draft();
  const std::string ann = claim("Ann");
  const std::string bo = claim("Bo");
  EXPECT_EQ(post("/releases", {{"name", "Ann"}}, bo).status, 403);
  EXPECT_EQ(post("/releases", {{"name", "Bo"}}, bo).body["claimed"], Json({"Ann"}));
  EXPECT_THAT(post("/releases", {{"name", "Ann"}}, host).body["claimed"], IsEmpty());
  EXPECT_EQ(pick("slice 1", ann).status, 401);
  EXPECT_EQ(pick("slice 1", claim("Ann")).status, 200);
}

TEST_F(ServerSite, AClaimFollowsItsPlayerToANewName) {
  const std::string host = host_draft();
  const std::string ann = claim("Ann");
  const Json rename{{"revision", 0}, {"rename", {"Ann=<b>' OR 'x"}}};
  EXPECT_EQ(post("/edits", rename, ann).status, 403);
  EXPECT_EQ(post("/edits", rename, host).body["claimed"], Json({"<b>' OR 'x"}));
  EXPECT_EQ(send({"GET", path_ + "/me", "", "bearer " + ann}).body["name"], state()["claimed"][0]);
  EXPECT_EQ(pick("slice 1", ann).status, 200);
  EXPECT_EQ(post("/edits", {{"revision", 2}, {"pick", "slice 2"}}, host).status, 400);
  EXPECT_EQ(post("/edits", {{"revision", 2}, {"keleres", "mentak"}}, ann).status, 422);
}

TEST_F(ServerSite, OnlyItsOwnHostDeletesADraft) {
  const std::string other_host = host_draft();
  const std::string host = host_draft();
  EXPECT_EQ(send({"DELETE", path_, "", "Bearer " + other_host}).status, 401);
  EXPECT_EQ(send({"DELETE", path_, "", "Bearer " + claim("Cy")}).status, 403);
  EXPECT_EQ(send({"DELETE", path_, "", "Bearer " + host}).news.value().event, std::nullopt);
  EXPECT_EQ(send({"GET", path_}).status, 404);
  EXPECT_EQ(Database(folder_.path("server.sqlite")).number("SELECT count(*) FROM claims"), 0);
}

TEST_F(ServerSite, AMalformedBodyIsToldWhatItLacks) {
  const std::string host = host_draft();
  for (const char* body :
       {"", "[]", "7", "{", R"({"pick": "seat 1"})", R"({"revision": 0, "pick": ["seat 1"]})",
        R"({"revision": 0, "pick": "seat 1", "undo": true})"}) {
    const Reply reply = send({"POST", path_ + "/picks", body, "Bearer " + host});
    EXPECT_EQ(reply.status, 400) << body;
    EXPECT_THAT(reply.message(), HasSubstr("revision and pick")) << body;
  }
  EXPECT_EQ(send({"POST", "/api/drafts", R"({"draft": "no draft"})"}).status, 422);
}

TEST_F(ServerSite, NoKeyIsStoredAndAllWorkAfterARestart) {
  const std::vector keys{host_draft(), claim("Ann"), save_key_};
  EXPECT_EQ(send({"GET", "/api/save", "", "Bearer " + save_key_}).status, 200);
  start({});
  const std::string stored = test::read_whole(folder_.path("server.sqlite"));
  for (const std::string& key : keys) {
    EXPECT_THAT(key, testing::MatchesRegex("[0-9a-f]{32}"));
    EXPECT_THAT(stored, Not(HasSubstr(key)));
    EXPECT_THAT(stored, HasSubstr(hash_of(key)));
  }
  EXPECT_EQ(pick("slice 1", keys[1]).status, 200);
  EXPECT_EQ(pick("slice 2", keys[0]).status, 200);
  EXPECT_EQ(send({"GET", "/api/save", "", "Bearer " + keys[2]}).status, 200);
  store_.value().forget_save_keys();
  EXPECT_EQ(send({"GET", "/api/save", "", "Bearer " + keys[2]}).status, 401);
}

TEST_F(ServerSite, TheDatabaseOfAnEarlierReleaseOpensAndItsKeysWork) {
  site_.reset();
  store_.reset();
  folder_.write("server.sqlite", test::read_whole(test::project_root() /
                                                  "tests/released/1.2.0/server/server.sqlite"));
  start({});
  path_ = "/api/drafts/d666754a534dc3afa250d2e5ebc13ee0";
  EXPECT_THAT(state()["draft"].get<std::string>(), HasSubstr("_pick.ban.nekro_end"));
  EXPECT_EQ(state()["claimed"], Json::array({"Ann"}));
  const std::string host = "31c889f26891c5b7cae54c4cea850830";
  const std::string ann = "1b73a24415c064197aab2d26268ef2cc";
  EXPECT_EQ(post("/undo", {{"revision", state()["revision"]}}, host).status, 200);
  EXPECT_EQ(pick("ban sol", ann).status, 200);
}

TEST_F(ServerSite, TheSaveNeedsItsKeyAndNoOtherFileIsServed) {
  const auto get = [&](const std::string& target, const std::string& key) {
    return answer({"GET", target, "", key.empty() ? "" : "Bearer " + key});
  };
  EXPECT_EQ(*get("/api/save", save_key_).body, R"({"name":null,"stamp":null})");
  const std::string save =
      test::read_whole(test::project_root() / "tests/fuzz/dorf-save/seeds/small.sav");
  saves_.write("game.sav", save);
  for (const char* target : {"/api/save", "/api/save/file"}) {
    EXPECT_EQ(get(target, "").status, Status::no_key);
    EXPECT_EQ(get(target, host_draft()).status, Status::no_key);
  }
  EXPECT_EQ(*get("/api/save/file", save_key_).body, save);

  for (const char* target :
       {"/game.sav", "/server.sqlite", "/../server.sqlite", "/api/save/../x"}) {
    EXPECT_EQ(get(target, save_key_).status, Status::not_found) << target;
  }
  std::filesystem::create_symlink(folder_.write("diary", "private"), saves_.path("later.sav"));
  EXPECT_THAT(*get("/api/save/file", save_key_).body, HasSubstr("'later.sav' is not a save"));
}

TEST_F(ServerSite, ThePageIsToldOfItsServerAndIsSentOnlyOnce) {
  const Response page = answer({"GET", "/?from=chat"});
  EXPECT_THAT(*page.body, HasSubstr(R"(name="hexwright-server" content="http://10.0.0.2:8080/")"));
  const std::string tag = page.headers.back().second;
  EXPECT_EQ(answer({.method = "GET", .target = "/", .if_none_match = tag}).status,
            Status::not_modified);
}

TEST_F(ServerSite, ItAnswersOnlyToItsOwnNamesAndPages) {
  const auto status = [&](const std::string& host, const std::string& origin = "") {
    return send({.method = "GET", .target = "/", .host = host, .origin = origin}).status;
  };
  for (const char* host : {"localhost:8080", "LOCALHOST", "127.0.0.1:9", "[::1]:8080"}) {
    EXPECT_EQ(status(host), 200) << host;
  }
  for (const char* host : {"rebound.test", "127.0.0.1.rebound.test:8080", "localhost.rebound.test",
                           "10.0.0.2:8080", ":8080"}) {
    EXPECT_EQ(status(host), 403) << host;
  }
  EXPECT_EQ(status("localhost:8080", "http://localhost:8080"), 200);
  for (const char* origin : {"null", "http://other.test", "http://localhost:8081"}) {
    EXPECT_EQ(status("localhost:8080", origin), 403) << origin;
  }

  start({.is_on_network = true});
  EXPECT_EQ(status("10.0.0.2:8080", "http://10.0.0.2:8080"), 200);
  EXPECT_EQ(status("rebound.test:8080", "http://rebound.test:8080"), 403);

  start({.public_url = PublicUrl::parse("https://League.test:443/drafts")});
  EXPECT_EQ(status("league.test", "https://league.test"), 200);
  EXPECT_EQ(status("127.0.0.1:8080", "https://league.test"), 200);
  EXPECT_EQ(status("league.test", "http://league.test"), 403);
  EXPECT_EQ(status("league.test", "https://league.test.other.test"), 403);
}

TEST(ServerPublicUrl, IsAPlainWebAddress) {
  const PublicUrl url = PublicUrl::parse("HTTP://League.test:8443/Drafts").value();
  EXPECT_EQ(url.origin + url.path, "http://league.test:8443/Drafts/");
  for (const char* other : {"league.test", "ftp://league.test", "https://", "https://a.test/?x=1",
                            "https://me@a.test/", R"(https://a.test/"><script>)"}) {
    EXPECT_FALSE(PublicUrl::parse(other)) << other;
  }
}

TEST_F(ServerSite, OneClientsFloodLeavesTheOthersAlone) {
  const auto start_draft = [&](const std::string& client) {
    return send({.method = "POST", .target = "/api/drafts", .client = client}).status;
  };
  for (int i = 0; i < limits::new_drafts.burst; ++i) ASSERT_EQ(start_draft("10.0.0.3"), 400);
  EXPECT_EQ(start_draft("10.0.0.3"), 429);
  for (int i = 0; i < limits::writes.burst; ++i) ASSERT_EQ(start_draft(""), 400);
  EXPECT_EQ(start_draft(""), 429);
  EXPECT_EQ(send({"GET", "/"}).status, 200);
  EXPECT_EQ(start_draft("10.0.0.4"), 400);
  now_ += limits::writes.interval;
  EXPECT_THAT((std::array{start_draft(""), start_draft("")}), ElementsAre(400, 429));
}

TEST_F(ServerSite, AFullServerTakesNoNewDraftAndKeepsItsOld) {
  const std::string host = host_draft();
  Database(folder_.path("server.sqlite"))
      .run(R"(WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < ?)
              INSERT INTO drafts (id, text, revision, host_key_hash) SELECT i, '', 0, '' FROM n)",
           {limits::drafts});
  EXPECT_EQ(send({"POST", "/api/drafts", Json{{"draft", state()["draft"]}}.dump()}).status, 507);
  EXPECT_EQ(pick("slice 1", host).status, 200);
}

TEST(ServerStore, LeavesAloneADatabaseThatItDoesNotKnow) {
  const test::ScratchFolder folder;
  const auto open = [&](const std::string& name) {
    return [&, name] { Store(folder.path(name)); };
  };
  open("newer")();
  Database(folder.path("newer")).run("PRAGMA user_version = 2");
  Database(folder.path("foreign")).run("CREATE TABLE recipes (name)");
  folder.write("text", std::string(1000, 'x'));
  for (const auto& [name, cause] : {std::pair("newer", "a newer Hexwright"),
                                    {"foreign", "another program's"},
                                    {"text", "not a database"}}) {
    const std::string before = test::read_whole(folder.path(name));
    EXPECT_THAT(open(name), testing::ThrowsMessage<StorageFailure>(HasSubstr(cause)));
    EXPECT_EQ(test::read_whole(folder.path(name)), before) << name;
  }
}

}  // namespace
}  // namespace hexwright::server
