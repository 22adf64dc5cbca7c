#include "hexwright/ti4/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/own_report.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "hexwright/ti4/show/cards.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/show/symbols.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::ti4 {
namespace {

using TableRow = std::vector<std::string>;

std::string terminal_label(const Assessment& map, int position) {
  const Cell& cell = map.galaxy[position];
  if (cell.kind == Kind::home) return fmt::format("[Seat {}]", seat_number(map.galaxy, position));
  if (cell.tile == nullptr) return ".";
  std::string label = spell_cell(cell, Dialect::ttpg);
  if (cell.kind == Kind::lane) return "~" + label + "~";
  const System& system = *cell.tile;
  if (!system.planets.empty()) {
    label += fmt::format(" {}/{}", system.halves[Figure::printed_resources] / 2,
                         system.halves[Figure::printed_influence] / 2);
  }
  std::string signs;
  if (system.has(Feature::alpha)) signs += 'a';
  if (system.has(Feature::beta)) signs += 'b';
  if (system.has(Feature::anomaly)) signs += '!';
  if (system.has(Feature::legendary)) signs += '*';
  return label + (system.planets.empty() && !signs.empty() ? " " : "") + signs;
}

draw::Pen terminal_pen(const Assessment& map, int position) {
  const Cell& cell = map.galaxy[position];
  if (cell.kind == Kind::home) {
    return {.background = seat_colour(seat_number(map.galaxy, position)), .bold = true};
  }
  if (cell.kind == Kind::lane || cell.tile == nullptr) return {};
  if (cell.tile->back == Back::blue) return {.background = draw::rgb(0x1F4F9F)};
  return {.background = cell.tile->back == Back::red ? draw::rgb(0x8F2525) : draw::rgb(0x5F5F5F)};
}

std::string terminal_board(const Assessment& map, draw::Terminal terminal) {
  constexpr int width = 9;
  std::vector<int> positions;
  int top = 0;
  int left = 0;
  const auto row_of = [](int position) { return 2 * hex_at(position).r + hex_at(position).q; };
  for (int position = 0; position < position_count; ++position) {
    if (map.galaxy[position].kind == Kind::hole) continue;
    positions.push_back(position);
    top = std::min(top, row_of(position));
    left = std::min(left, hex_at(position).q);
  }
  draw::TextSheet sheet;
  for (const int position : positions) {
    sheet.write(row_of(position) - top, (hex_at(position).q - left) * width,
                fmt::format("{:^{}}", terminal_label(map, position), width),
                terminal_pen(map, position));
  }
  return sheet.render(terminal) + std::string(board_key) + "\n";
}

TableRow worth_row(TableRow row, const Worth& worth) {
  for (const Figure figure :
       {Figure::resources, Figure::influence, Figure::total, Figure::planets, Figure::tech}) {
    row.push_back(spell_figure(worth[figure]));
  }
  row.push_back(spell_figure(worth[Figure::printed_resources]) + "/" +
                spell_figure(worth[Figure::printed_influence]));
  return row;
}

std::string seat_table(const Assessment& map) {
  std::vector<TableRow> rows{
      {"Seat", "Home", "Resources", "Influence", "Total", "Planets", "Tech", "Printed", "Reach"}};
  for (const int seat : map.seats_clockwise()) {
    const int home = map.geometry.homes[seat];
    rows.push_back(
        worth_row({std::to_string(map.seat_numbers[seat]), std::to_string(home)}, map.seats[seat]));
    rows.back().push_back(spell_figure(map.seats[seat].reach));
    std::vector<std::string> who;
    if (const std::string& name = map.sitters[map.seat_numbers[seat] - 1].name; !name.empty()) {
      who.push_back(name);
    }
    if (const Tile tile = map.galaxy[home].tile) {
      const Figures<double> own = home_worth(tile);
      who.push_back(fmt::format("{} (home {}/{})", tile->faction,
                                spell_figure(own[Figure::resources]),
                                spell_figure(own[Figure::influence])));
    }
    if (std::string speaks = map.speaker_title(map.seat_numbers[seat]); !speaks.empty()) {
      who.push_back(std::move(speaks));
    }
    if (!who.empty()) rows.back().push_back(text::join(who, ", "));
  }
  rows.push_back(worth_row({"Gap", ""}, map.gaps));
  rows.back().push_back(spell_figure(map.gaps.reach));
  return draw::format_table(rows, "lrrrrrrrrl");
}

std::string verdict_table(const Assessment& map) {
  std::vector<TableRow> rows{{"Measure", "This map", "Even up to", "", ""}};
  for (const Verdict& verdict : map.verdicts) {
    const VerdictWords words = describe(verdict);
    rows.push_back({words.name, words.figure, words.even_up_to,
                    verdict.is_even() ? "even" : "UNEVEN", words.meaning});
  }
  return draw::format_table(rows, "lrrl");
}

/// `notes` go at the end of each slice's row.
std::string slice_table(const std::vector<Slice>& pool, DraftKind kind,
                        const std::vector<std::string>& notes) {
  std::vector<TableRow> rows{
      {"Slice", "Tiles", "Resources", "Influence", "Total", "Planets", "Tech", "Printed", "Value"}};
  std::vector<Worth> worths;
  std::vector<double> values;
  for (std::size_t i = 0; i < pool.size(); ++i) {
    worths.push_back({slice_worth(pool[i])});
    values.push_back(slice_value(pool[i], kind));
    rows.push_back(worth_row({std::to_string(i + 1), write_slices({pool[i]}, SliceDialect::tts)},
                             worths.back()));
    rows.back().push_back(spell_figure(values.back()));
    if (i < notes.size() && !notes[i].empty()) rows.back().push_back(notes[i]);
  }
  rows.push_back(worth_row({"Gap", ""}, gaps_between(worths)));
  rows.back().push_back(spell_figure(gap_of(values)));

  constexpr Names<slice_size> place_names{"left", "front", "right", "left equidistant",
                                          "beside the centre"};
  std::vector<std::string> places;
  for (const Place place : shape_of(kind).places) places.push_back(name_of(place, place_names));
  return draw::format_table(rows, "llrrrrrrrl") + "\nTiles run " + text::join(places, ", ") + ".\n";
}

std::string what_is_left(const Draft& draft) {
  constexpr Names<5> headings{"", "Free factions", "Free seats", "Free places in speaker order",
                              "Factions to ban"};
  std::string out;
  for (const Item item : draft.is_banning() ? std::vector{Item::ban} : draft.items()) {
    std::vector<int> left = draft.on_offer(item);
    std::erase_if(left, [&](int i) { return item == Item::slice || draft.holder_of(item, i); });
    if (left.empty()) continue;
    const auto words = transformed(left, [&](int i) {
      return item == Item::faction || item == Item::ban ? id_of(draft.offer().factions[i])
                                                        : std::to_string(i + 1);
    });
    out += name_of(item, headings) + ": " + text::join(words, ", ") + "\n";
    if (item == Item::faction) out += faction_cards(draft.offer(), left);
  }
  return out;
}

/// Its name, and who has it or else what it holds.
std::string note_on_slice(const Draft& draft, int slice) {
  const Offer& offer = draft.offer();
  const auto holder = draft.holder_of(Item::slice, slice);
  std::vector<std::string> parts{offer.labels[slice],
                                 holder ? "taken by " + offer.players[*holder]
                                        : describe(contents_of(offer.pool.slices[slice]))};
  const auto next = draft.next_player();
  const bool is_open = next && !draft.objection_to({Item::slice, slice});
  if (const auto with = is_open ? with_home_of(*next, draft, slice) : std::nullopt) {
    parts.push_back(fmt::format("{}/{} with {}", spell_figure(with->worth[Figure::resources]),
                                spell_figure(with->worth[Figure::influence]),
                                with->faction->short_name));
    for (const auto& [wish, is_met] : with->wishes) {
      parts.emplace_back(is_met ? "wish met" : "wish not met");
    }
  }
  std::erase(parts, "");
  return text::join(parts, "; ");
}

std::string indented(const std::string& heading, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : heading + "\n  " + text::join(lines, "\n  ") + "\n";
}

/// The verdict on the rules, and then each fault.
std::string rule_check(const Assessment& map) {
  const auto clashes = static_cast<int>(map.clashes.size());
  const auto missed = static_cast<int>(map.house_faults.size());
  std::string out = "Rules: ";
  out += clashes == 0 ? "no clash" : text::count_of(clashes, "clash", "clashes");
  out += missed == 0 ? "\n" : ", " + text::count_of(missed, "house rule") + " missed\n";
  for (const std::string& warning : map.warnings()) out += "  " + warning + "\n";
  return out;
}

std::string map_in_detail(const Assessment& map, const std::vector<std::string>& remarks,
                          draw::Terminal terminal) {
  const Counts counts = map.galaxy.counts();
  std::string out =
      fmt::format("{}, {} blue and {} red tiles\n\n{}\n{}\n{}\nConflict: {:.2f}\n",
                  map.board_title(), counts.blue, counts.red, terminal_board(map, terminal),
                  verdict_table(map), seat_table(map), map.conflict);
  out += indented("The board itself is uneven:", map.board_bias);
  for (const std::string& remark : remarks) out += remark + "\n";
  out += fmt::format("\n{} {}\n", tts_label, write_map(map.galaxy, Dialect::tts));
  // Only AsyncTI4 has ids for the homes of the Council Keleres.
  const std::string async = write_map(map.galaxy, Dialect::async);
  if (async.find("new") != std::string::npos) out += fmt::format("{} {}\n", async_label, async);
  return out + fmt::format("Link: {}\n", write_map(map.galaxy, Dialect::keeganw));
}

}  // namespace

std::string report_map(const Assessment& map, const std::vector<std::string>& remarks,
                       draw::Terminal terminal) {
  return headline(map.gaps) + "\n" + summarise(map.verdicts) + "\n" + rule_check(map) + "\n" +
         map_in_detail(map, remarks, terminal);
}

std::string report_build_sheet(const Assessment& map) {
  return "Build sheet for " + map.board_title() + "\n\n" + to_text(build_sheet(map));
}

std::string describe_ranking(const Ranking& ranking) {
  if (ranking.deals == 0) {
    return "No random deal of these tiles was free of clashes, so the map has no rank.";
  }
  return fmt::format(
      "Fairer than {}% of {} random legal deals, whose median gaps are {} resources, {} influence "
      "and {} total.",
      ranking.percent(), ranking.deals, spell_figure(ranking.median_gaps[Figure::resources]),
      spell_figure(ranking.median_gaps[Figure::influence]),
      spell_figure(ranking.median_gaps[Figure::total]));
}

std::string report_pool(const std::vector<Slice>& pool, DraftKind kind,
                        const std::vector<std::string>& labels) {
  return fmt::format("{}\n{} {}\n{} {}\n", slice_table(pool, kind, labels), tts_label,
                     write_slices(pool, SliceDialect::tts), async_label,
                     write_slices(pool, SliceDialect::async));
}

std::string report_draft(const Draft& draft, draw::Terminal terminal) {
  const Offer& offer = draft.offer();
  const Assessment map = assess(draft);
  std::string out = fmt::format("{} draft, after {} of {} picks. {}\n\n{}\n",
                                name_of(offer.table.kind, draft_titles), draft.picks().size(),
                                draft.length(), describe_turn(draft), player_table(draft));
  if (!offer.table.map) {
    const auto notes = transformed(draft.on_offer(Item::slice),
                                   [&](int slice) { return note_on_slice(draft, slice); });
    out += slice_table(offer.pool.slices, offer.table.kind, notes);
  }
  if (draft.is_over()) {
    if (!offer.table.map) out += fmt::format("\n{}\n", drafted_map_note);
    out += fmt::format("{}\n{}", rule_check(map), map_in_detail(map, {}, terminal));
  } else {
    out += fmt::format("{}\n{}, for {}:\n{}", what_is_left(draft), unfinished_board_title,
                       map.board_title(), terminal_board(map, terminal));
    out += indented("The seats are uneven:", unevenness_of(offer));
    out += indented("Mind these:", describe_risks(offer.pool, offer.table));
  }
  return out + fmt::format("\n{}\nThis is revision {} of draft {}.\nDraft: {}\n",
                           line_for_chat(draft), draft.history().revision, draft.history().id,
                           write_draft_code(draft));
}

}  // namespace hexwright::ti4
