#include "hexwright/api/ti4/map_answer.hpp"

#include <fmt/format.h>

#include "hexwright/api/common_members.hpp"
#include "hexwright/core/enum_array.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "hexwright/ti4/show/picture.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/show/symbols.hpp"
#include "hexwright/ti4/show/wording.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::ti4_api {
namespace {

using ti4::Assessment;
using ti4::BuildSheet;
using ti4::Dialect;
using ti4::Figure;
using MiltySeats = std::vector<ti4::PeerFigures::MiltySeat>;

auto figure_of(Figure figure) {
  return [figure](const ti4::Worth& worth) { return worth[figure]; };
}

void second_opinion_members(Members<ti4::Worth> m) {
  m.named("SecondOpinion", "A seat by other ways of counting");
  m("printed_resources", figure_of(Figure::printed_resources), "As printed on its planets");
  m("printed_influence", figure_of(Figure::printed_influence), "Likewise");
  m("reach", &ti4::Worth::reach, "All within three moves, the nearer the more");
}

void stack_members(Members<BuildSheet::Stack> m) {
  m("title", &BuildSheet::Stack::title, "Their back");
  m("pieces", &BuildSheet::Stack::pieces, "In number order");
}

void step_members(Members<BuildSheet::Step> m) {
  m("position", &BuildSheet::Step::position, "Where it goes");
  m("tile", &BuildSheet::Step::tile, "Its id, or home, gap or open");
  m("note", &BuildSheet::Step::note, "What is on it, or how it is turned");
  m("bearing", &BuildSheet::Step::bearing, "At a ring's six corners; elsewhere empty");
}

void ring_members(Members<BuildSheet::Ring> m) {
  m("title", &BuildSheet::Ring::title, "Which ring it is");
  m("steps", &BuildSheet::Ring::steps, step_members, "Clockwise from north");
}

void sheet_members(Members<BuildSheet> m) {
  m("take", &BuildSheet::take, stack_members, "What to take from the box");
  m("rings", &BuildSheet::rings, ring_members, "From the centre out");
  m("notes", &BuildSheet::notes, "Sentences on laying it");
}

void legend_members(Members<draw::LegendEntry> m) {
  m("svg", [](auto& entry) { return draw::to_svg(ti4::draw_icon(entry)); }, "The symbol");
  m("meaning", &draw::LegendEntry::meaning, "What it stands for");
}

template <class Get>
auto of_each_seat(Get get) {
  return [get](const MiltySeats& seats) { return transformed(seats, get); };
}

template <class Get>
auto gap_between_seats(Get get) {
  return [get](const MiltySeats& seats) { return ti4::gap_of(transformed(seats, get)); };
}

void milty_gap_members(Members<MiltySeats> m) {
  using Seat = MiltySeats::value_type;
  m("resources", gap_between_seats(&Seat::resources), "The best slice minus the worst");
  m("influence", gap_between_seats(&Seat::influence), "Likewise");
  m("total", gap_between_seats(&Seat::total), "Likewise");
}

void milty_members(Members<MiltySeats> m) {
  using Seat = MiltySeats::value_type;
  m.named("Milty", "Each seat's five tiles, as a Milty draft counts them");
  m("resources", of_each_seat(&Seat::resources), "Optimal");
  m("influence", of_each_seat(&Seat::influence), "Optimal");
  m("total", of_each_seat(&Seat::total), "Both together");
  m("gaps", std::identity(), milty_gap_members, "For each of the three");
  m("within_limits", of_each_seat(&Seat::is_within_limits),
    "Whether it is within the usual limits");
}

void cartographer_members(Members<ti4::PeerFigures> m) {
  m("seats", &ti4::PeerFigures::cartographer_seats, "Each seat's score");
  m("imbalance", &ti4::PeerFigures::cartographer_imbalance,
    "The farthest from the mean, as a share of it");
}

void lab_members(Members<ti4::PeerFigures> m) {
  m("seats", &ti4::PeerFigures::lab_seats, "Each seat's score");
  m("gap", &ti4::PeerFigures::lab_gap, "The best minus the worst");
}

void keeganw_members(Members<ti4::PeerFigures> m) {
  m("imbalance", &ti4::PeerFigures::keeganw_imbalance, "The summed squared differences");
}

void verdict_members(Members<ti4::Verdict> m) {
  m.named("Verdict", "How even a map is by one measure, in words");
  m("measure", &ti4::Verdict::measure, ti4::measure_names, "Whose measure it is");
  m("name", [](auto& verdict) { return describe(verdict).name; }, "The same, to show");
  m("figure", [](auto& verdict) { return describe(verdict).figure; }, "Lower is fairer");
  m(
      "even_up_to", [](auto& verdict) { return describe(verdict).even_up_to; },
      "The most that is even");
  m("even", &ti4::Verdict::is_even, "Whether the figure is within that");
  m("meaning", [](auto& verdict) { return describe(verdict).meaning; }, "What the figure is");
}

void seated_faction_members(Members<ti4::System> m) {
  const auto at_home = [](Figure figure) {
    return [figure](const ti4::System& home) { return ti4::home_worth(&home)[figure]; };
  };
  m.named("SeatedFaction", "The faction at a seat");
  m("tile", &ti4::System::id, "Its tile at the seat");
  m("name", &ti4::System::faction, "In full");
  m("id", [](auto& home) { return ti4::faction_id(&home); }, "As `factions` takes it");
  m("short", [](auto& home) { return ti4::short_faction(&home); }, "Its short name");
  m("resources", at_home(Figure::resources), "Optimal, of its own planets");
  m("influence", at_home(Figure::influence), "Likewise");
}

struct DescribedFault : ti4::HouseFault {
  std::string message;
};

void house_fault_members(Members<DescribedFault> m) {
  m.named("HouseFault", "A house rule that a map misses");
  m("rule", &DescribedFault::rule, ti4::house_rule_names, "Which");
  m("positions", &DescribedFault::positions, "Of the tiles at fault");
  m("message", &DescribedFault::message, "The same as a sentence");
}

void loss_members(Members<ti4::Galaxy> m) {
  for (const Dialect dialect : enumerators<Dialect, ti4::dialect_names.size()>()) {
    m(
        ti4::dialect_names[static_cast<int>(dialect)],
        [&](auto& galaxy) { return losses_in(galaxy, dialect); }, "Sentences");
  }
}

void string_members(Members<ti4::Galaxy> m) {
  const auto in = [](Dialect dialect) {
    return [dialect](const ti4::Galaxy& galaxy) { return write_map(galaxy, dialect); };
  };
  m("tts", in(Dialect::tts), "For Tabletop Simulator");
  m("ttpg", in(Dialect::ttpg), "For Tabletop Playground");
  m("async", in(Dialect::async), "For AsyncTI4");
  m("keeganw", in(Dialect::keeganw), "A link to the keeganw site");
  m("galaxy", in(Dialect::exact), "A string that Hexwright reads back with no tile lost");
  m("losses", std::identity(), loss_members, "What each of the first four loses");
}

std::pair<int, int> clash_pair(const ti4::Clash& clash) { return {clash.first, clash.second}; }

void assessment_members(Members<Assessment> m) {
  const auto layout = [](const Assessment& map) {
    return map.board ? &map.board->board->id : nullptr;
  };
  const auto factions = [](const Assessment& map) {
    return transformed(map.geometry.homes, [&](int home) { return map.galaxy[home].tile; });
  };
  const auto names = [](const Assessment& map) {
    return transformed(map.seat_numbers, [&](int number) { return map.sitters[number - 1].name; });
  };
  const auto faults = [](const Assessment& map) {
    return transformed(map.house_faults, [&](const ti4::HouseFault& fault) {
      return DescribedFault{fault, describe(fault, map.galaxy)};
    });
  };
  m.all_of(&Assessment::galaxy, string_members);
  m("layout", layout, "The known board that it matches");
  m("players", [](auto& map) { return map.geometry.players(); }, "Its seats");
  m(
      "sets", [](auto& map) { return names_in(map.galaxy.sets()); },
      "The base game, and every set that its tiles come from");
  m(
      "homes", [](auto& map) { return map.geometry.homes; },
      "Positions, ascending. Every list of seats follows this order");
  m(
      "first_seat", [](auto& map) { return map.galaxy.fixed_first_seat(); },
      "The home of seat 1 on a drafted map; null where that is simply the first from north");
  m("seat_numbers", &Assessment::seat_numbers, "Each seat's number");
  m("factions", factions, seated_faction_members, "Each seat's faction");
  m("names", names, "Each seat's player, or an empty string");
  m(
      "speaker_order",
      [](auto& map) {
        return transformed(map.seat_numbers,
                           [&](int number) { return map.sitters[number - 1].speaks; });
      },
      "Each seat's place in speaker order, from 1; 0 where it is not known");
  m("conflict", &Assessment::conflict, "How rich the disputed systems are, where 1 is average");
  m("seats", &Assessment::seats, worth_members, "What each seat holds");
  m("second_opinions", &Assessment::seats, second_opinion_members, "For each seat");
  m("gaps", &Assessment::gaps, gap_members, "The best seat minus the worst, in each figure");
  m("peers", &Assessment::peers, peer_members, "Other tools' measures");
  m(
      "even", [](auto& map) { return uneven_figures(map.gaps).empty(); },
      "Whether the seats are even in resources, influence, total and tech skips");
  m("headline", [](auto& map) { return headline(map.gaps); }, "The same as a sentence");
  m("verdicts", &Assessment::verdicts, verdict_members, "The table of measures");
  m(
      "verdict", [](auto& map) { return ti4::summarise(map.verdicts); },
      "One sentence on that table");
  m("clashes", &Assessment::clashes, clash_pair, "Pairs of positions, ascending");
  m("house_faults", faults, house_fault_members, "The house rules that it misses");
  m("cautions", &Assessment::cautions, "Sentences on pieces that one box lacks");
  m("board_bias", &Assessment::board_bias, "Sentences on unfairness in the board itself");
}

}  // namespace

void main_figure_members(Members<ti4::Worth> m) {
  m("resources", figure_of(Figure::resources), "Optimal: each planet counts for its larger number");
  m("influence", figure_of(Figure::influence), "Optimal");
  m("total", figure_of(Figure::total), "Both together");
}

void worth_members(Members<ti4::Worth> m) {
  m.named("Worth", "What a seat or a slice holds");
  m.all_of(main_figure_members);
  m("planets", figure_of(Figure::planets), "Without stations");
  m("tech", figure_of(Figure::tech), "Specialties");
}

void gap_members(Members<ti4::Worth> m) {
  m.named("Gaps", "The best seat minus the worst");
  m.all_of(worth_members);
  m.all_of(second_opinion_members);
}

void peer_members(Members<ti4::PeerFigures> m) {
  const auto milty = [](const ti4::PeerFigures& peers) {
    return peers.milty_seats.empty() ? nullptr : &peers.milty_seats;
  };
  m.named("Peers", "A map by other tools' measures");
  m("cartographer", std::identity(), cartographer_members, "By ti4-cartographer's");
  m("lab", std::identity(), lab_members, "By ti4-lab's");
  m("keeganw", std::identity(), keeganw_members, "By the keeganw site's");
  m("milty", milty, milty_members, "Null on a board that is not all slices");
}

void view_members(Members<Assessment> m) {
  const auto colours = [](const Assessment& map) {
    return transformed(map.seat_numbers,
                       [](int number) { return draw::css(ti4::seat_colour(number)); });
  };
  m.named_for_page("View", "What the page draws of a map");
  m("title", &Assessment::board_title, "Its players and its board");
  m("board", ti4::draw_board, board_members, "Each hex's id is its position");
  m("legend", ti4::board_legend, legend_members, "The symbols on it");
  m("colours", colours, "Of each seat");
  m("slots", [](auto& map) { return map.galaxy.slots(); }, "The positions that take a system");
  m("sheet", ti4::build_sheet, sheet_members, "How to lay it");
}

void map_members(Members<MapResult> m) {
  m.named("Galaxy", "A map");
  m.all_of(&MapResult::seed, seed_members, "If chance had a part in it");
  m.all_of(&MapResult::map, assessment_members);
  m.optional(
      "view", [](auto& result) { return result.has_view ? &result.map : nullptr; }, view_members,
      "With `view`");
}

std::string origin_of(std::optional<std::uint64_t> seed) {
  return fmt::format("Hexwright {}{}", version, seed ? fmt::format(", seed {}", *seed) : "");
}

std::string write_map_result(const MapResult& result, const Request& request) {
  const std::string format = request.format();
  const std::string origin = result.origin.empty() ? origin_of(result.seed) : result.origin;
  if (const auto dialect = ti4::named<Dialect>(format, ti4::dialect_names)) {
    for (const std::string& loss : losses_in(result.map.galaxy, *dialect)) request.warn(loss);
    return write_map(result.map.galaxy, *dialect);
  }
  if (format == "svg") return draw::to_svg(draw_poster(result.map, origin));
  if (format == "sheet") return report_build_sheet(result.map);
  return (result.seed || !result.origin.empty() ? origin + "\n" : "") +
         report_map(result.map, result.remarks, request.terminal());
}

}  // namespace hexwright::api::ti4_api
