#include "hexwright/api/terra/subject.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A river with some colours standing in, if the text is one: all is water or land, and some of the
/// land has no colour.
std::optional<terra::Map> read_river(const text::Source& source) {
  terra::Draft draft = terra::read_draft(source);
  const auto is_blank = [](const terra::Pin& pin) { return !pin.terrain && pin.land_only; };
  const auto is_open = [](const terra::Pin& pin) { return !pin.terrain && !pin.land_only; };
  if (std::none_of(draft.pins.begin(), draft.pins.end(), is_blank) ||
      std::any_of(draft.pins.begin(), draft.pins.end(), is_open)) {
    return std::nullopt;
  }
  draft.keep_only_water();
  return any_map_of(terra::Plan(std::move(draft)));
}

std::string report_text(const terra::Review& review, const Presentation& presentation,
                        draw::Terminal terminal) {
  std::vector<std::string> parts{
      fmt::format("{}\n{}\n", presentation.caption.heading, presentation.caption.subheading)};
  if (!presentation.lead.empty()) parts.push_back(presentation.lead);
  parts.push_back(terra::board_text(review.map, terminal, review.stage));
  parts = std::move(parts) + presentation.text_parts();
  if (review.stage == terra::Stage::coloured) parts.push_back(terra::links_text(review.map));
  std::erase(parts, "");
  return text::join(parts, "\n");
}

std::string poster_svg(const terra::Review& review, const Presentation& presentation) {
  terra::Marks marks = terra::marks_for(review);
  marks.swaps = presentation.swaps;
  terra::Caption caption = presentation.caption;
  if (review.limit_count() > 0) caption.subheading += ". " + terra::verdict_on(review) + ".";
  return draw::to_svg(terra::draw_poster(review.map, marks, caption));
}

}  // namespace

Subject::Subject(const Request& request, const text::Source& source, Rivers rivers) {
  const auto river = rivers == Rivers::welcome ? read_river(source) : std::nullopt;
  map = river ? *river : terra::read_map(source);
  if (river) stage = terra::Stage::river;
  style = request[field::style].value_or(terra::style_of(map));
  standard = read_standard(request, terra::default_limits(style, map.board, map.counts()));

  const std::string file = source.name.substr(source.name.rfind('/') + 1);
  if (const auto* published = terra::find_published(source.bytes)) {
    name = published->title;
  } else if (file.find('.') != std::string::npos) {  // A pipe has no name worth showing.
    name = file;
  }
}

std::string Subject::heading() const {
  return fmt::format("Terra Mystica {}{}{}", stage == terra::Stage::river ? "river" : "map",
                     name.empty() ? "" : ": ", name);
}

std::string style_line(const terra::Board& board, terra::Style style) {
  return fmt::format("{}, {} style", terra::size_of(board), terra::style_names[style]);
}

void add_output(Json& answer, const Request& request, const terra::Review& review,
                const Presentation& presentation) {
  const terra::Map& map = review.map;
  const std::string format = request.format();
  if (format == "bga") answer["output"] = terra::to_bga(map);
  if (format == "snellman") answer["output"] = terra::to_snellman(map);
  if (format == "link") answer["output"] = terra::preview_link(map);
  if (format == "id") answer["output"] = terra::snellman_id(map);
  if (format == "svg") answer["output"] = poster_svg(review, presentation);
  if (format == "text") answer["output"] = report_text(review, presentation, request.terminal());
  if (format == "pdf") {
    terra::Printing printing = presentation.printing;
    printing.paper = request[field::paper];
    printing.hex_mm = request[field::hex_size];
    answer["output"] = terra::print_board(map, presentation.caption, printing);
  }

  std::vector<std::string> warnings;
  if (format == "bga") warnings = terra::arena_warnings(map.board);
  if (format == "snellman" || format == "link") warnings = terra::export_warnings(map.board);
  if ((format == "text" || format.empty()) && review.stage == terra::Stage::coloured) {
    warnings = terra::preview_warnings(map.board);
  }
  for (const Field& printing : Fields{field::paper, field::hex_size, field::start_vp}) {
    if (format == "pdf" || !request.has(printing)) continue;
    warnings.push_back(fmt::format("`{}` has no effect, since this is no PDF", printing.name));
  }
  for (const std::string& warning : warnings) answer["warnings"].push_back(warning);
}

}  // namespace hexwright::api::terra_api
