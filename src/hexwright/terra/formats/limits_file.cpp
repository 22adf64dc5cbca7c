// The limits file: a line for each measure, such as "twins max 12 weight 2" or "f4 off".
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view limit_separators = " ,;|:=";
constexpr std::string_view limit_grammar = "after a measure write min N, max N, weight N or off";

enum class Clause : std::uint8_t { least, most, weight, off };

std::optional<Clause> clause_called(std::string_view word) {
  const std::string lower = text::to_lower(word);
  if (lower == "min") return Clause::least;
  if (lower == "max") return Clause::most;
  if (lower == "weight") return Clause::weight;
  return lower == "off" ? std::optional(Clause::off) : std::nullopt;
}

std::optional<Measure> measure_called(std::string_view word) {
  std::string name = text::to_lower(word);
  std::replace(name.begin(), name.end(), '-', '_');
  for (const Measure measure : measures) {
    if (name == info(measure).name) return measure;
  }
  return std::nullopt;
}

/// One word of the file's own is enough to make a line a limit. But a title may have a number, or
/// the name of a style, and two styles share their names with measures.
int limit_items_in(std::string_view word) {
  constexpr int enough = 3;
  const std::string name = text::to_lower(word);
  const bool is_term = name.size() == 2 && name[0] == 'f' && text::parse_integer(name.substr(1));
  if (is_term || clause_called(name) || name.find('_') != std::string::npos) return enough;
  if (measure_called(name)) return name == "lakes" || name == "islands" ? 1 : enough;
  for (const std::string_view clause : {"min", "max", "weight", "off"}) {
    // The space before it was left out.
    const std::size_t at = name.rfind(clause);
    if (at != std::string::npos && measure_called(name.substr(0, at))) return enough;
  }
  const bool is_slip = std::any_of(measures.begin(), measures.end(), [&](Measure measure) {
    return name.size() > 3 && text::is_one_slip_from(name, info(measure).name);
  });
  return is_slip || name == "version" || name == "no" || name == "of" || text::parse_decimal(name)
             ? 1
             : 0;
}

/// No number ever follows another, so "2,5" can only be a decimal, or thousands.
std::vector<text::Token> limit_tokens(std::string_view line) {
  std::vector<text::Token> tokens;
  for (const text::Token& token : text::split(line, limit_separators)) {
    const auto start = static_cast<std::size_t>(token.column - 1);
    if (!tokens.empty() && line[start - 1] == ',' && text::parse_integer(token.text) &&
        tokens.back().column + tokens.back().text.size() == start &&
        text::parse_integer(tokens.back().text)) {
      const std::size_t first = tokens.back().column - 1;
      tokens.back().text = line.substr(first, start + token.text.size() - first);
    } else {
      tokens.push_back(token);
    }
  }
  return tokens;
}

/// Nothing for "1,000", which could be either.
std::optional<double> limit_number(std::string_view word) {
  std::string digits(word);
  if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
    if (digits.size() == comma + 4 && !digits.starts_with('0')) return std::nullopt;
    digits[comma] = '.';
  }
  return text::parse_decimal(digits);
}

class LimitLine {
 public:
  LimitLine(const text::Source& source, const text::Line& line)
      : source_(source), line_(line.number), tokens_(limit_tokens(line.text)) {}

  void apply_to(Limits& limits) {
    if (tokens_.empty()) return;
    if (text::to_lower(tokens_[0].text) == "version") return check_version();
    const Measure measure = read_measure();
    Limit& limit = limits[measure];
    if (tokens_.size() == 1) throw error(0, "this line sets nothing", limit_grammar);
    std::optional<Limit> bounds;
    for (std::size_t at = 1; at < tokens_.size(); ++at) {
      const auto clause = clause_called(tokens_[at].text);
      if (!clause) throw error(at, quoted(at) + " is not understood", limit_grammar);
      if (clause == Clause::weight) {
        limit.weight = number(++at, 0.01, 100);
        continue;
      }
      if (!bounds || clause == Clause::off) bounds.emplace();
      if (clause == Clause::least) bounds->least = number(++at, 0, 10'000);
      if (clause == Clause::most) bounds->most = number(++at, 0, 10'000);
    }
    if (bounds) limit = {bounds->least, bounds->most, limit.weight};
    if (limit.least > limit.most) {
      throw error(0, fmt::format("no value is at least {} and at most {}", limit.least, limit.most),
                  "make min the smaller");
    }
    if (limit.least > 0 && combined_by(measure) == Combined::worst) {
      throw error(0, quoted(0) + " is the worst colour's figure, and takes no min", "use max");
    }
  }

 private:
  [[nodiscard]] std::string quoted(std::size_t at) const {
    return text::in_quotes(tokens_[at].text);
  }

  [[nodiscard]] text::InputError error(std::size_t at, std::string cause,
                                       std::string_view accepted) const {
    return text::InputError(std::move(cause), source_.at(line_, tokens_[at].column),
                            std::string(accepted));
  }

  void check_version() const {
    if (tokens_.size() == 2 && tokens_[1].text == "1") return;
    throw error(0, "this version of the limits file is not known",
                "this Hexwright reads version 1");
  }

  [[nodiscard]] Measure read_measure() const {
    const auto measure = measure_called(tokens_[0].text);
    if (measure && measure != Measure::f1) return *measure;
    for (const text::Token& token : tokens_) {
      if (measure || !measure_called(token.text)) continue;
      throw error(
          0, "a line must start with its measure",
          fmt::format("write '{0} off' for no limit, or '{0} max N'", text::to_lower(token.text)));
    }
    std::vector<std::string> names;
    for (const Measure each : measures) {
      if (each != Measure::f1) names.emplace_back(info(each).name);
    }
    throw error(0, measure ? "f1 is always 0" : quoted(0) + " is not a measure",
                "use " + text::list_of(names, "or"));
  }

  [[nodiscard]] double number(std::size_t at, double least, double most) const {
    const std::string accepted =
        fmt::format("use a number from {} to {}, such as 2.5", least, most);
    if (at == tokens_.size()) throw error(at - 1, quoted(at - 1) + " needs a number", accepted);
    const auto value = limit_number(tokens_[at].text);
    if (!value || *value < least || *value > most) {
      throw error(at, quoted(at) + " is not accepted", accepted);
    }
    return *value;
  }

  const text::Source& source_;
  int line_;
  std::vector<text::Token> tokens_;
};

}  // namespace

Limits read_limits(const text::Source& source, Limits limits) {
  constexpr int more_than_a_name = 4;
  std::vector<text::Line> lines = text::read_data(
      source, text::several_items({limit_items_in, more_than_a_name, limit_separators}));
  if (lines.empty()) {
    throw text::InputError("there are no limits here", source.at(),
                           "give lines such as: twins max 12");
  }
  text::drop_talk(lines, {limit_items_in, 3, limit_separators});
  for (const text::Line& line : lines) LimitLine(source, line).apply_to(limits);
  return limits;
}

std::string write_limits(const Limits& limits) {
  std::vector<std::vector<std::string>> rows;
  for (const Measure measure : measures) {
    if (measure == Measure::f1) continue;
    const Limit& limit = limits[measure];
    std::vector<std::string> bounds;
    if (limit.least > 0) bounds.push_back(fmt::format("min {}", limit.least));
    if (limit.most < Limit::unbounded) bounds.push_back(fmt::format("max {}", limit.most));
    rows.push_back(
        {std::string(info(measure).name), bounds.empty() ? "off" : text::join(bounds, " "),
         fmt::format("weight {}", limit.weight), fmt::format("# {}", info(measure).meaning)});
  }
  return "# Limits for Terra Mystica maps. A measure that has no line keeps its usual limit.\n"
         "version 1\n" +
         draw::format_table(rows, "l");
}

}  // namespace hexwright::terra
