// Data that has strayed out of a chat's code block, in each reader that would not miss it.
#include <gmock/gmock.h>

#include <functional>

#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/deal_file.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/formats/template_file.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "support/refusal.hpp"

namespace hexwright {
namespace {

/// `block` is a whole input, to which each of `strays` could belong.
void expect_strays_refused(const std::function<void(const text::Source&)>& read,
                           const std::string& block, const std::vector<std::string>& strays) {
  const std::string fenced = "```\n" + block + "\n```\n";
  EXPECT_NO_THROW(read({.bytes = "My 2 cents:\n" + fenced + "It gets 3 stars, I say"})) << block;
  const auto chatty = [](const std::string& stray) { return "and this one too: " + stray + " ok"; };
  for (const std::string& stray : strays + transformed(strays, chatty)) {
    const auto refusal = [&](const std::string& message) {
      return test::refusal_of([&] { read({.bytes = message}); });
    };
    EXPECT_THAT(refusal(stray + '\n' + fenced), testing::HasSubstr("line 1: this line holds data"))
        << stray;
    EXPECT_THAT(refusal(fenced + stray), testing::HasSubstr("outside the code block")) << stray;
  }
}

TEST(CodeBlocks, LoseNoTerraMysticaData) {
  expect_strays_refused(
      [](const text::Source& source) { terra::read_map(source); },
      "Y,I,I,U,K,I,I,Y;\nI,I,K,I,S,I,G;\nG,B,Y,I,I,R,B,I",
      {"U,S,G,B,Y,R,U;", "usgbyru", "A: U S ~ B Y R U", "brown,gray,green,blue,yellow,red,brown"});
  expect_strays_refused([](const text::Source& source) { terra::read_limits(source, {}); },
                        "masses max 6", {"twins max 12", "f4 off"});
  expect_strays_refused([](const text::Source& source) { terra::read_start_vp(source); },
                        "auren 27", {"witches 19", "Chaos Magicians: 19"});
}

TEST(CodeBlocks, LoseNoTwilightImperiumData) {
  expect_strays_refused([](const text::Source& source) { ti4::read_map(source); },
                        "39 65 60 47 50 48 73 20 77 24 67 26 21 27 22 29 32 34\n"
                        "0 35 31 0 69 23 0 19 68 0 33 30 0 28 59 0 38 25",
                        {"36 37 83A2 40 41 42"});
  expect_strays_refused([](const text::Source& source) { ti4::read_pool(source); },
                        "66,34,47,62,41\n29,67,48,22,61\n19,20,21,39,40", {"23,24,25,42,43"});
  expect_strays_refused([](const text::Source& source) { ti4::read_template(source); },
                        "ti4-template 1\n18\nB B B B B B\nH B R B R B H B R B R B",
                        {"B1 R X B3/B1 R X"});
  expect_strays_refused([](const text::Source& source) { ti4::read_tile_file(source); },
                        "ti4-tiles 1\n9001 blue: Avalon 2/1 cultural",
                        {"9002 red: gravity rift", "9004A lane: N-S"});
}

TEST(CodeBlocks, LoseNoDorfromantikData) {
  const std::string draw = "773 D0124:5+R5:1 D01:2 206 11 193";
  expect_strays_refused(dorf::read_board, "G 0 0", {"RRDGGR 1 0", "g,-1,0"});
  expect_strays_refused(dorf::read_tiles, "FFGGRR", {"RRDGGR"});
  expect_strays_refused(dorf::read_game_file, "hexwright-dorf-game 1\ntile 0 0 G",
                        {"tile 1 0 G", "tile 1 0 D01:2@D9+", "stack 4", "next RRDGGR"});
  expect_strays_refused(dorf::read_deal, "stack 7\n" + draw, {draw});
  expect_strays_refused(dorf::read_moves, "1 0 0", {"2 0 5"});
}

}  // namespace
}  // namespace hexwright
