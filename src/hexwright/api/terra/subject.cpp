#include "hexwright/api/terra/subject.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A river with some colours standing in, if the text is one: all is water or land, and some of the
/// land has no colour.
std::optional<terra::Map> read_river(const text::Source& source) {
  terra::PartialMap partial = terra::read_partial_map(source);
  const auto is_blank = [](const terra::Pin& pin) { return !pin.terrain && pin.land_only; };
  const auto is_open = [](const terra::Pin& pin) { return !pin.terrain && !pin.land_only; };
  if (std::none_of(partial.pins.begin(), partial.pins.end(), is_blank) ||
      std::any_of(partial.pins.begin(), partial.pins.end(), is_open)) {
    return std::nullopt;
  }
  partial.keep_only_water();
  return terra::Plan(std::move(partial)).any_map();
}

/// Those of the request's `earlier` that are of this map and line-up, by any bot and network.
std::vector<terra::bots::Record> read_known_playtests(const Request& request, const terra::Map& map,
                                                      const terra::bots::Lineup& lineup) {
  std::vector<terra::bots::Record> records;
  if (!request.has(field::known_playtests) || !terra::can_estimate(map)) return records;
  const terra::rules::Land land(map);
  for (const std::string& line : request[field::known_playtests]) {
    for (const auto skill :
         enumerators<terra::bots::Skill, terra::bots::skill_names.values.size()>()) {
      for (const auto network : terra::bots::all_networks) {
        auto record =
            read_record(line, land, terra::bots::Conditions{lineup, skill, 1, {}, network});
        if (record) records.push_back(std::move(*record));
      }
    }
  }
  return records;
}

}  // namespace

Subject::Subject(const Request& request, const text::Source& source, Rivers rivers) {
  const auto river = rivers == Rivers::welcome ? read_river(source) : std::nullopt;
  map = river ? *river : terra::read_map(source);
  if (river) stage = terra::Stage::river;
  style = request[field::style].value_or(terra::style_of(map));
  standard = read_standard(request, terra::default_limits(style, map.board, map.counts()));

  const std::string file = source.name.substr(source.name.find_last_of("/\\") + 1);
  if (const auto published = terra::find_published(source.bytes)) {
    name = published->title;
  } else if (file.find('.') != std::string::npos) {  // A pipe has no name worth showing.
    name = file;
  }
}

terra::Assessment Subject::assess(const Request& request) const {
  const terra::bots::Lineup lineup = read_group(request, map);
  terra::Assessment assessment({map, standard, stage}, style, lineup,
                               read_known_playtests(request, map, lineup));
  assessment.name = name;
  return assessment;
}

std::string write_report(const terra::MapReport& report, const Request& request) {
  const std::string format = request.format();
  if (format == "bga") return terra::to_bga(report.map());
  if (format == "snellman") return terra::to_snellman(report.map());
  if (format == "link") return terra::preview_link(report.map());
  if (format == "id") return terra::snellman_id(report.map());
  if (format == "svg") return draw::to_svg(report.poster());
  if (format == "pdf") {
    return report.pdf({request[field::paper], request[field::hex_size], request[field::save_ink]});
  }
  return report.text(request.terminal());
}

void warn_of_format(const Request& request, const terra::Board& board, terra::Stage stage) {
  const std::string format = request.format();
  std::vector<std::string> warnings;
  if (format == "bga") warnings = terra::arena_warnings(board);
  if (format == "snellman" || format == "link") warnings = terra::export_warnings(board);
  if ((format == "text" || format.empty()) && stage == terra::Stage::coloured) {
    warnings = terra::preview_warnings(board);
  }
  request.warn_of_all(warnings);
  for (const Field& printing : Fields{field::paper, field::hex_size, field::save_ink}) {
    if (format == "pdf" || !request.has(printing)) continue;
    request.warn(fmt::format("`{}` has no effect, since this is no PDF", printing.name));
  }
}

void warn_of_shortfall(const Request& request, const terra::Assessment& assessment) {
  const bool is_fair = assessment.fairness && assessment.fairness->rank() == terra::Rank::fairer;
  const terra::Review review = is_fair ? assessment.binding_review() : assessment.review;
  if (!review.missed.empty() && request.format() != "text") {
    request.warn(terra::shortfall_of(review));
  }
}

}  // namespace hexwright::api::terra_api
