#include "hexwright/ti4/show/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "hexwright/ti4/show/symbols.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::ti4 {
namespace {

constexpr double tile_inset = 0.975;
constexpr std::string_view values_note =
    "Planets show resources/influence. Seats count each planet for its larger number.";

/// Sizes a picture to hold these hexes, and says where they lie in it.
hex::Layout fit_hexes(const std::vector<hex::Axial>& hexes, draw::Picture& picture) {
  hex::Layout layout{.radius = tile_radius};
  hex::Point least = layout.centre(hexes.front());
  hex::Point most = least;
  for (const hex::Axial hex : hexes) {
    const hex::Point point = layout.centre(hex);
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  const hex::Point margin{tile_radius + 3, tile_radius * hex::sqrt3 / 2 + 3};
  layout.origin = margin - least;
  picture.width = most.x - least.x + 2 * margin.x;
  picture.height = most.y - least.y + 2 * margin.y;
  picture.paper = draw::none;
  return layout;
}

draw::Label dark_label(hex::Point at, std::string words, double size, bool bold = false) {
  return {.at = at, .text = std::move(words), .size = size, .colour = draw::black, .bold = bold};
}

/// As large as fits the width, up to `size`.
draw::Label fitted(draw::Label label, double width) {
  label.size *= std::min(1.0, width / std::max(draw::text_width(label.text, label.size), 1.0));
  return label;
}

/// What a home with no faction shows.
draw::Picture home_face(const std::string& title, const Figures<double>& worth) {
  return {.shapes = {fitted(dark_label({0, -24}, title, 19, true), 84),
                     dark_label({0, 1},
                                spell_figure(worth[Figure::resources]) + " / " +
                                    spell_figure(worth[Figure::influence]),
                                16, true),
                     dark_label({0, 22}, "total " + spell_figure(worth[Figure::total]), 13)}};
}

class BoardPainter {
 public:
  explicit BoardPainter(const Assessment& map) : map_(map) {
    std::vector<hex::Axial> hexes;
    for (int position = 0; position < position_count; ++position) {
      if (map.galaxy[position].kind == Kind::hole) continue;
      positions_.push_back(position);
      hexes.push_back(hex_at(position));
    }
    layout_ = fit_hexes(hexes, picture_);
    picture_.title = "Galaxy for " + map.board_title();
  }

  draw::Picture paint() && {
    // Dark seams, so that the board looks the same on any page.
    for (const int position : positions_) {
      picture_.add(draw::hexagon(layout_, hex_at(position), {space, space, 4}));
    }
    for (const int position : positions_) paint_cell(position);
    for (const Clash& clash : map_.clashes) paint_clash(clash);
    return std::move(picture_);
  }

 private:
  [[nodiscard]] hex::Point middle(int position) const { return layout_.centre(hex_at(position)); }

  /// The number of the one seat that a position belongs to, or 0.
  [[nodiscard]] int sole_owner(int position) const {
    if (map_.galaxy[position].kind == Kind::home) {
      return map_.seat_numbers[map_.geometry.seat_at(position)];
    }
    const auto& owners = map_.geometry.owners[position];
    return owners.size() == 1 ? map_.seat_numbers[owners.front()] : 0;
  }

  void paint_ground(int position, draw::Colour colour) {
    picture_.add(draw::hexagon(layout_, hex_at(position), {colour}, tile_inset));
  }

  void paint_cell(int position) {
    const Cell& cell = map_.galaxy[position];
    if (cell.kind == Kind::home) {
      paint_home(position);
    } else if (cell.kind == Kind::lane) {
      paint_lane(position);
    } else {
      paint_system(position);
    }
    picture_.hotspots.push_back({position, describe_position(map_.galaxy, position, map_.sitters),
                                 layout_.corners(hex_at(position))});
  }

  /// A few words on a plate of their own, `down` from the middle.
  void paint_tag(int position, double down, const std::string& words, draw::Colour colour) {
    constexpr double height = 17;
    const draw::Label label =
        fitted(dark_label(middle(position) + hex::Point{0, down}, words, 12, true), 58);
    const double width = std::max(draw::text_width(words, label.size) + 12, 34.0);
    picture_.add(draw::Box{
        label.at - hex::Point{width / 2, height / 2}, width, height, height / 2, {colour}});
    picture_.add(label);
  }

  void paint_system(int position) {
    const int owner = sole_owner(position);
    paint_ground(position,
                 owner == 0 ? empty_tile : draw::blend(empty_tile, seat_colour(owner), 0.2));
    if (owner != 0) paint_border(position, owner);
    if (const Tile tile = map_.galaxy[position].tile) {
      picture_.paste(tile_face(*tile), middle(position));
      if (tile->back == Back::green) {
        paint_tag(position, -38, tile->id + " " + short_faction(tile), faint_text);
      }
    }

    // Along the bottom edge: the position, then its owners.
    std::vector<int> owners;
    for (const int seat : map_.geometry.owners[position]) owners.push_back(map_.seat_numbers[seat]);
    std::sort(owners.begin(), owners.end());
    hex::Point at = middle(position) + hex::Point{-7.5 * static_cast<double>(owners.size()), 42};
    picture_.add(draw::Label{.at = at - hex::Point{owners.empty() ? 0.0 : 2.0, 0},
                             .text = fmt::format("#{}", position),
                             .size = 9,
                             .colour = faint_text});
    for (const int number : owners) {
      at.x += 15;
      picture_.paste(seat_chip(number), at + hex::Point{2, 0}, 0.95);
    }
  }

  void paint_border(int position, int owner) {
    const auto corners = layout_.corners(hex_at(position), 0.965);
    for (int side = 0; side < hex::sides; ++side) {
      const auto next = position_at(hex::neighbour(hex_at(position), side));
      if (next && sole_owner(*next) == owner) continue;
      picture_.add(draw::Polyline{{corners[side], corners[hex::turn_side(side, 1)]},
                                  {.stroke = seat_colour(owner), .width = 2.5}});
    }
  }

  void paint_home(int position) {
    const int seat = map_.geometry.seat_at(position);
    const int number = map_.seat_numbers[seat];
    const Tile tile = map_.galaxy[position].tile;
    paint_ground(position, seat_colour(number));
    const std::string speaks = map_.speaker_title(number);
    if (tile == nullptr) {
      if (!speaks.empty()) paint_tag(position, -43, speaks, draw::white);
      picture_.paste(home_face(map_.seat_title(number), map_.seats[seat].figures),
                     middle(position));
      picture_.add(
          dark_label(middle(position) + hex::Point{0, 42}, fmt::format("#{}", position), 9));
      return;
    }
    picture_.add(draw::hexagon(layout_, hex_at(position),
                               {draw::blend(empty_tile, seat_colour(number), 0.3)}, 0.9));
    picture_.paste(tile_face(*tile), middle(position) - hex::Point{0, speaks.empty() ? 10.0 : 5.0},
                   speaks.empty() ? 0.72 : 0.62);
    if (!speaks.empty()) paint_tag(position, -43, speaks, draw::white);
    const std::string& name = map_.sitters[number - 1].name;
    draw::Polygon plate{.style = {seat_colour(number)}};
    for (const hex::Point corner : {hex::Point{-46, 18}, {46, 18}, {28, 49}, {-28, 49}}) {
      plate.points.push_back(middle(position) + corner);
    }
    picture_.add(plate);
    picture_.add(fitted(dark_label(middle(position) + hex::Point{0, 27},
                                   name.empty() ? short_faction(tile) : name, 15, true),
                        74));
    picture_.add(
        fitted(dark_label(middle(position) + hex::Point{0, 42},
                          name.empty() ? map_.seat_title(number) : short_faction(tile), 12),
               60));
  }

  void paint_lane(int position) {
    const Cell& lane = map_.galaxy[position];
    const hex::Axial hex = hex_at(position);
    paint_ground(position, draw::blend(space, empty_tile, 0.45));
    for (const auto& [one, other] : lane.tile->lanes) {
      const auto end = [&](int side) {
        return layout_.side_middle(hex, hex::turn_side(side, lane.turns));
      };
      picture_.add(draw::Curve{end(one),
                               middle(position),
                               end(other),
                               {.stroke = lane_colour, .width = 8, .opacity = 0.2}});
      picture_.add(draw::Curve{
          end(one), middle(position), end(other), {.stroke = lane_colour, .width = 2.5}});
    }
    // The number lies where it is printed, which shows how to turn the tile.
    const hex::Point corner = layout_.corners(hex, 0.66)[hex::turn_side(5, lane.turns)];
    picture_.add(draw::Label{.at = corner,
                             .text = lane.tile->id,
                             .size = 13,
                             .colour = draw::white,
                             .bold = true,
                             .halo = space});
  }

  void paint_clash(const Clash& clash) {
    const hex::Point from = middle(clash.first);
    const hex::Point step = middle(clash.second) - from;
    const int apart = hex::distance(hex_at(clash.first), hex_at(clash.second));
    if (apart > 1) {
      const hex::Point lead = step * (0.4 / apart);
      picture_.add(draw::Polyline{{from + lead, from + step - lead},
                                  {.stroke = alarm, .width = 3, .dash = 6}});
    }
    picture_.paste(clash_symbol(), from + step * 0.5);
  }

  const Assessment& map_;
  std::vector<int> positions_;
  hex::Layout layout_;
  draw::Picture picture_;
};

/// A row for each seat: a bar for each main figure, then its planets and specialties.
draw::Picture draw_seat_chart(const Assessment& map, double width) {
  constexpr double row_height = 24;
  constexpr Names<5> headings{"Resources", "Influence", "Total", "Planets", "Tech"};
  const bool has_factions =
      std::any_of(map.geometry.homes.begin(), map.geometry.homes.end(),
                  [&](int home) { return map.galaxy[home].tile != nullptr; }) ||
      !map.sitters.front().name.empty();
  const double name_width = has_factions ? 180 : 90;
  const double bar_column = (width - name_width - 104) / 3;
  const auto column = [&](int i) {
    return name_width + std::min(i, 3) * bar_column + std::max(i - 3, 0) * 62;
  };

  draw::Picture chart{.width = width, .height = row_height * (map.geometry.players() + 2)};
  double y = row_height / 2;
  const auto write = [&](double x, std::string words, bool bold = false) {
    chart.add(draw::Label{.at = {x, y},
                          .text = std::move(words),
                          .size = 13,
                          .align = draw::Align::left,
                          .bold = bold});
  };
  double longest = 1;
  for (const Worth& seat : map.seats) longest = std::max(longest, seat[Figure::total]);

  for (int i = 0; i < 5; ++i) write(column(i), std::string(headings[i]), true);
  for (const int seat : map.seats_clockwise()) {
    y += row_height;
    const int number = map.seat_numbers[seat];
    const Tile home = map.galaxy[map.geometry.homes[seat]].tile;
    chart.paste(seat_chip(number), {9, y}, 1.25);
    const std::string faction = home == nullptr ? "" : ", " + short_faction(home);
    chart.add(fitted({.at = {25, y},
                      .text = map.seat_title(number) + faction,
                      .size = 13,
                      .align = draw::Align::left},
                     name_width - 30));
    for (int i = 0; i < 5; ++i) {
      const double value = map.seats[seat].figures.values[i];
      write(column(i), spell_figure(value));
      if (i < 3) {
        chart.add(draw::Box{{column(i) + 38, y - 6},
                            (bar_column - 50) * value / longest,
                            12,
                            3,
                            {seat_colour(number)}});
      }
    }
  }
  y += row_height;
  chart.add(draw::Polyline{{{0, y - 12}, {width, y - 12}}, {.stroke = faint_text, .opacity = 0.4}});
  write(0, "Gap", true);
  for (int i = 0; i < 5; ++i) write(column(i), spell_figure(map.gaps.figures.values[i]), true);
  return chart;
}

std::string verdict_line(const Assessment& map) {
  std::vector<std::string> figures;
  for (const Verdict& verdict : map.verdicts) {
    const VerdictWords words = describe(verdict);
    figures.push_back(words.name + " " + words.figure);
  }
  return summarise(map.verdicts) + " " + text::join(figures, ", ") + ".";
}

}  // namespace

draw::Picture draw_board(const Assessment& map) { return BoardPainter(map).paint(); }

std::vector<draw::LegendEntry> board_legend(const Assessment& map) {
  std::vector<draw::LegendEntry> legend = legend_for(map.galaxy.tiles());
  if (!map.galaxy.positions_of(Kind::lane).empty()) {
    legend.push_back({{.shapes = {draw::Curve{
                           {-11, 7}, {0, -12}, {11, 7}, {.stroke = lane_colour, .width = 2.5}}}},
                      "Hyperlane"});
  }
  legend.push_back({seat_chip(1), "Nearest seat"});
  if (!map.clashes.empty()) legend.push_back({clash_symbol(), "Clash"});
  return legend;
}

draw::Picture draw_icon(const draw::LegendEntry& entry) {
  draw::Picture icon{.width = 30, .height = 30, .title = entry.meaning, .paper = draw::none};
  icon.add(draw::Box{{}, icon.width, icon.height, 6, {empty_tile}});
  icon.paste(entry.symbol, {15, 15});
  return icon;
}

draw::Picture draw_poster(const Assessment& map, const std::string& origin) {
  const draw::Picture board = draw_board(map);
  draw::Picture body{.width = std::max(board.width, 640.0)};
  const draw::Picture chart = draw_seat_chart(map, body.width);
  body.paste(board, {(body.width - board.width) / 2, 0});
  body.paste(chart, {0, board.height + 18});
  body.height = board.height + 18 + chart.height;

  const auto clashes = static_cast<int>(map.clashes.size());
  return draw::compose(
      {.heading = "Twilight Imperium 4 galaxy",
       .subheading =
           fmt::format("{} · conflict {:.2f} · {}", map.board_title(), map.conflict,
                       clashes == 0 ? "no clash" : text::count_of(clashes, "clash", "clashes")),
       .body = body,
       .legend = board_legend(map),
       .notes = {headline(map.gaps), verdict_line(map), std::string(values_note),
                 "A tile's number is at its top. Its position (#) and nearest seats are below.",
                 "Red corners mark an anomaly.", origin},
       .paper = space});
}

draw::Picture draw_slice(const Slice& slice, DraftKind kind, int number) {
  constexpr std::array<hex::Axial, slice_size> by_place{
      {{-1, 0}, {0, -1}, {1, -1}, {-1, -1}, {0, -2}}};
  std::vector<hex::Axial> hexes;
  for (const Place place : shape_of(kind).places) {
    hexes.push_back(by_place[static_cast<int>(place)]);
  }
  hexes.emplace_back();
  draw::Picture picture{.title = fmt::format("Slice {}", number)};
  const hex::Layout layout = fit_hexes(hexes, picture);
  for (const hex::Axial hex : hexes) picture.add(draw::hexagon(layout, hex, {space, space, 4}));
  for (std::size_t i = 0; i < slice.size(); ++i) {
    picture.add(draw::hexagon(layout, hexes[i],
                              {draw::blend(empty_tile, seat_colour(number), 0.12)}, tile_inset));
    picture.paste(tile_face(*slice[i]), layout.centre(hexes[i]));
  }
  picture.add(draw::hexagon(layout, {}, {seat_colour(number)}, tile_inset));
  picture.paste(home_face(picture.title, slice_worth(slice)), layout.centre({}));
  return picture;
}

draw::Picture draw_pool(const std::vector<Slice>& pool, DraftKind kind, const std::string& origin) {
  constexpr double gap = 20;
  const int count = static_cast<int>(pool.size());
  const int columns = count == 7 || count == 8 || count > 9 ? 4 : 3;
  draw::Picture body;
  std::vector<Tile> tiles;
  for (int i = 0; i < count; ++i) {
    const draw::Picture slice = draw_slice(pool[i], kind, i + 1);
    const int row = i / columns;
    const hex::Point corner{(i % columns) * (slice.width + gap), row * (slice.height + gap)};
    body.paste(slice, corner);
    body.width = std::max(body.width, corner.x + slice.width);
    body.height = corner.y + slice.height;
    tiles.insert(tiles.end(), pool[i].begin(), pool[i].end());
  }
  return draw::compose(
      {.heading = "Twilight Imperium 4 slices",
       .subheading = text::count_of(count, kind == DraftKind::milty ? "Milty slice" : "slice") +
                     ", each seen from its home",
       .body = body,
       .legend = legend_for(tiles),
       .notes = {std::string(values_note), origin},
       .paper = space});
}

}  // namespace hexwright::ti4
