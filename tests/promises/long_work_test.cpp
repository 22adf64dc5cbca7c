// Long work gives the same bytes however it is split.
#include <gmock/gmock.h>

#include "hexwright/api/dispatcher.hpp"
#include "hexwright/api/engine.hpp"
#include "promises/requests.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

using testing::HasSubstr;

Json with(Json request, const std::string& field, const Json& value) {
  request[field] = value;
  return request;
}

Json tally_of(const Json& request, int first, int count) {
  return ask(with(request, "part", {first, count})).at("tally");
}

std::string refusal_to_merge(const Json& request, const std::vector<Json>& tallies) {
  return ask(with(request, "tallies", tallies)).at("error").at("message");
}

const Json five_games{{"op", "dorf.simulate"}, {"games", 5}, {"length", 8}, {"seed", "3"}};

TEST(LongWork, EverySampleRequestIsTheSameInPartsThatEndOutOfOrder) {
  const api::Dispatcher engine;
  int split = 0;
  for (const char* game : {"terra", "ti4", "dorf"}) {
    for (const std::string& line : requests_in(game)) {
      const Json request = Json::parse(line);
      if (!engine.operation(request["op"].get<std::string>()).is_long_work()) continue;
      const Json whole = ask(request);
      if (whole.contains("error") || request.contains("part")) continue;
      const Json empty = tally_of(request, 0, 0);
      std::vector<Json> tallies;
      int first = 0;
      for (const int end : empty["stages"].empty() ? Json{empty["of"]} : empty["stages"]) {
        const Json later = tallies.empty() ? request : with(request, "tallies", tallies);
        const int half = (first + end) / 2;
        tallies.push_back(tally_of(later, half, end - half));
        tallies.push_back(tally_of(later, first, half - first));
        first = end;
      }
      Json merged = ask(with(request, "tallies", tallies));
      merged.erase("tally");
      EXPECT_EQ(merged, whole) << line.substr(0, 200);
      ++split;
    }
  }
  EXPECT_GE(split, 5);
}

TEST(LongWork, AStageNeedsThoseBeforeIt) {
  const Json search{{"op", "terra.generate"}, {"goal", "play"}, {"games", 2}};
  const int second_stage = tally_of(search, 0, 0)["stages"][0];
  EXPECT_THAT(ask(with(search, "part", {second_stage, 1})).at("error").dump(),
              HasSubstr("before its stage"));
}

TEST(LongWork, AStopKeepsTheGamesThatEnded) {
  const Json stopped = Json::parse(api::Engine().answer(
      five_games.dump(), [](const auto& progress) { return 2 * progress.done < progress.total; }));
  EXPECT_EQ(stopped["games"], ask(with(five_games, "games", 2))["games"]);
  EXPECT_EQ(stopped["warnings"][0], "the work was stopped early, with 2 of 5 games finished");
}

TEST(LongWork, RefusesTalliesThatDoNotBelongTogether) {
  const Json part = tally_of(five_games, 1, 2);
  EXPECT_THAT(refusal_to_merge(five_games, {part, tally_of(five_games, 2, 1)}),
              HasSubstr("in two of the parts"));
  EXPECT_THAT(refusal_to_merge(with(five_games, "seed", "4"), {part}), HasSubstr("other options"));
  for (const auto& item : part.items()) {
    if (item.key() == "games") continue;
    EXPECT_THAT(refusal_to_merge(five_games, {with(part, item.key(), {{1, {2.5}}})}),
                HasSubstr("not a tally"))
        << item.key();
  }
}

TEST(LongWork, ThreadsAndShardsPrintTheSameReport) {
  const ScratchFolder folder;
  const Outcome outcome = run_shell("cd " + shell_quoted(folder.path()) + R"(
    set -e
    play() { hexwright dorf simulate --games 7 --length 8 --seed 3 "$@"; }
    play --threads 1 > one
    play --threads 3 > three
    for part in 1 2 3; do play --shard $part/3 -o part$part.json; done
    play --merge part3.json part1.json part2.json > merged
    cmp one three && cmp one merged && grep -c . one
    play --merge part1.json > /dev/null)");
  EXPECT_EQ(outcome.out, "12\n");
  EXPECT_EQ(outcome.err, "warning: the work was stopped early, with 2 of 7 games finished\n");
}

}  // namespace
}  // namespace hexwright::test
