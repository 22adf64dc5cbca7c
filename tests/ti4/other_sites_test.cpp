// The links and the JSON of other sites.
#include <fmt/format.h>

#include "support/doors.hpp"
#include "support/files.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

std::string refusal_as_map(const std::string& text) {
  return refusal_of([&] { galaxy_of(text); });
}
std::string refusal_as_pool(const std::string& text) {
  return refusal_of([&] { read_pool({.bytes = text}); });
}

TEST(UltimateLinks, HoldAMapOrAPoolInBase64) {
  const std::string map =
      "https://ti4ultimate.com/tools/map-generator?template=SixPlayersMediumMap&tiles="
      "NjQgNDQgMzMgMjUgMzUgNzcgMTkgNDggMjkgNjAgNzAgMjAgNjMgNDUgMzAgNDAgMzQg"
      "NjcgMCAyOCA0MyAwIDM4IDgwIDAgMjEgNjggMCAzMiA0NyAwIDUwIDIzIDAgNzEgNDY=";
  for (const std::string& text :
       {map, "Here: <" + with_all(map, "Y=", "Y%3D") + ">", map.substr(0, map.size() - 1)}) {
    EXPECT_EQ(galaxy_of(text), galaxy_of(fair_string)) << text;
  }
  EXPECT_THAT(refusal_as_map(with_all(map, "SixPlayersMedium", "Custom")),
              HasSubstr("an order of its own"));
  EXPECT_THAT(refusal_as_pool(map), HasSubstr("holds a map"));

  const std::string site = "https://ti4ultimate.com/tools/slice-generator?tiles=";
  EXPECT_EQ(read_pool({.bytes = site + "NjYsMzQsNDcsNjIsNDEsCjI5LDY3LDQ4LDIyLDYxLAo="}).slices,
            read_pool({.bytes = "66,34,47,62,41|29,67,48,22,61"}).slices);
  EXPECT_THAT(refusal_as_pool(site + "NjYsRSw0Nyw2Miw0MSwK"),
              HasSubstr("slice 1 has an unfilled slot"));
}

TEST(AsyncJson, IsReadInAnyOrderWithoutWhatLiesOffTheBoard) {
  const Galaxy galaxy = dealt_on(board_named("5p_hyperlanes"));
  std::string entries = R"({"position": "tl", "tileID": "82a"})";
  for (int position = galaxy.extent() - 1; position >= 0; --position) {
    const int ring = ring_of(position);
    entries += fmt::format(",\n{{\"position\": \"{}{:02}\", \"tileID\": \"{}\"}}", ring,
                           ring == 0 ? 0 : position - ring_start(ring) + 1,
                           spell_cell(galaxy[position], Dialect::async));
  }
  const std::string file = R"({"round": 2, "mapInfo": [)" + entries + "]}";
  const ReadMap read = read_map({.bytes = "Our game\n```json\n" + file + "\n```\n"});
  EXPECT_EQ(read.galaxy, galaxy);
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("82a")));
  EXPECT_THAT(refusal_as_map(with_all(file, "102", "101")), HasSubstr("two tiles lie at"));
  EXPECT_THAT(refusal_as_map(with_all(file, "102", "107")), HasSubstr("not a position"));
  EXPECT_THAT(refusal_as_map(file.substr(0, 100)), HasSubstr("cut short"));
}

TEST(MiltyJson, GivesItsPoolAndOnceOverItsMap) {
  const std::string file = R"({"draft": {"players": {
    "p_1": {"name": "Ann", "faction": "The Federation of Sol", "slice": "2", "position": "1"},
    "p_2": {"name": "Bob", "faction": "The Council Keleres", "slice": "0", "position": "2"},
    "p_3": {"name": "Cy", "faction": "The Xxcha Kingdom", "slice": "1", "position": "0"}}},
    "slices": [{"tiles": [42, 78, 76, 23, 75]}, {"tiles": ["39", "67", "34", "74", "21"]},
               {"tiles": [37, 25, 77, 31, 45]}],
    "factions": ["The Federation of Sol", "The Council Keleres", "The Xxcha Kingdom"]})";
  const ReadPool pool = read_pool({.bytes = file});
  EXPECT_EQ(write_slices(pool.slices, SliceDialect::tts),
            "42,78,76,23,75|39,67,34,74,21|37,25,77,31,45");
  EXPECT_EQ(pool.factions.size(), 3U);

  const ReadMap read = read_map({.bytes = file});
  EXPECT_THAT(names_of(read.sitters), ElementsAre("Cy", "Ann", "Bob"));
  EXPECT_EQ(read.galaxy[board_named("3p_hyperlanes").slices[1][0]].tile->id, "37");
  EXPECT_EQ(read.galaxy[read.galaxy.seating()[2]].tile->ids.async, "93new");
  EXPECT_THAT(test::ask({{"op", "ti4.score"},
                         {"galaxy", with_all(file, R"("slice": "0")", R"("slice": null)")}})
                  .dump(),
              HasSubstr("'Bob' has no slice"));
}

TEST(Samples, InputsThatWereMisreadOrRefusedAreRead) {
  SKIP_WITHOUT_SAMPLES();
  const auto read = [](const char* op, const char* field, const std::string& name) {
    return test::ask({{"op", op}, {field, test::read_sample("faults/" + name)}});
  };
  for (const auto& [name, players] : {std::pair("minor3-async.txt", 3),
                                      {"minor3-report.txt", 3},
                                      {"own-tile-draft.txt", 3},
                                      {"ti4-ultimate-map-link.txt", 6},
                                      {"ti4-miltydraft.json", 6},
                                      {"ti4-async-map.json", 6}}) {
    EXPECT_EQ(read("ti4.convert", "galaxy", name)["players"], players) << name;
  }
  for (const auto& [name, slices] : {std::pair("pool-semicolon-labels.csv", 3U),
                                     {"ti4-nucleus-pool.txt", 7U},
                                     {"ti4-ultimate-slice-link.txt", 6U},
                                     {"ti4-miltydraft.json", 7U}}) {
    EXPECT_EQ(read("ti4.slices", "pool", name)["slices"].size(), slices) << name;
  }
  EXPECT_EQ(read("ti4.slices", "pool", "pool-names-last.txt")["error"]["line"], 4);
}

}  // namespace
}  // namespace hexwright::ti4
