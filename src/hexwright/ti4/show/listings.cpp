#include "hexwright/ti4/show/listings.hpp"

#include "hexwright/core/lists.hpp"
#include "hexwright/draw/terminal.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/template_file.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::ti4 {

using ListingRows = std::vector<std::vector<std::string>>;

std::string system_table(const std::vector<Tile>& tiles) {
  ListingRows rows{{"Tile", "Set", "Back", "Points", "Tier", "Holds"}};
  for (const Tile tile : tiles) {
    const bool blue = tile->back == Back::blue;
    rows.push_back({tile->id, name_of(tile->set, set_names), name_of(tile->back, back_names),
                    blue ? std::to_string(points_of(*tile)) : "",
                    blue ? name_of(tier_of(*tile), tier_names) : "",
                    (tile->faction.empty() ? "" : tile->faction + ": ") + describe(*tile)});
  }
  return draw::format_table(rows, "lllrl");
}

std::string faction_table(const std::vector<const Faction*>& factions) {
  ListingRows rows{{"Id", "Faction", "Sets", "Tile", "Wishes for"}};
  for (const Faction* faction : factions) {
    rows.push_back({faction->id, faction->name, text::list_of(names_in(faction->sets), "or"),
                    text::list_of(transformed(faction->homes, &System::id), "or"),
                    text::list_of(describe_wishes(*faction))});
  }
  return draw::format_table(rows, "l");
}

std::string board_table(const std::vector<Board>& boards) {
  ListingRows rows{{"Layout", "Players", "Blue", "Red", "Board", "Source", "Milty slices"}};
  for (const Board& board : boards) {
    rows.push_back({board.id, std::to_string(board.players), std::to_string(board.counts.blue),
                    std::to_string(board.counts.red), board.name, source_of(board),
                    board.slices.empty() ? "" : "yes"});
  }
  return draw::format_table(rows, "lrrrl");
}

std::string template_table(const std::vector<const Board*>& boards) {
  ListingRows rows{{"Layout", "Template", "About"}};
  for (const Board* board : boards) {
    const auto plans = templates_for(*board);
    for (const Template* plan : plans) {
      rows.push_back(
          {board->id, plan->name + (plan == plans.front() ? " (default)" : ""), plan->about});
    }
  }
  return draw::format_table(rows, "l");
}

std::string source_of(const Board& board) { return board.in_rulebook ? "rulebook" : "community"; }

}  // namespace hexwright::ti4
