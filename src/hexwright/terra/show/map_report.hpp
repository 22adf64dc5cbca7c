// What is said of one map, in a form that the text, the picture and the PDF all draw on. Fairness
// comes first in each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/design/generate.hpp"
#include "hexwright/terra/show/print.hpp"

namespace hexwright::terra {

/// Such as "Needs smaller handicaps than the original. Misses 18 of 43 limits on how the land is
/// laid".
std::string verdict_on(const Assessment& assessment);

/// A map with no judgement on it.
struct BareMap {
  Map map;
  std::string name;
  std::optional<SourcedVp> start_vp;
};

class MapReport {
 public:
  enum class Detail : std::uint8_t { brief, full };

  explicit MapReport(const BareMap& bare);
  explicit MapReport(const Assessment& scored, Detail detail = Detail::brief);
  explicit MapReport(const Generated& generated);
  explicit MapReport(const Mended& mended);

  [[nodiscard]] const Map& map() const { return review_.map; }
  [[nodiscard]] std::string text(draw::Terminal terminal) const;
  [[nodiscard]] draw::Picture poster() const;
  [[nodiscard]] std::string pdf(const Printing& printing) const;

 private:
  MapReport(const Assessment& assessment, Caption caption);

  Review review_;
  Caption caption_;
  std::string verdict_;  ///< For a picture.
  std::optional<SourcedVp> start_vp_;
  std::vector<HexPair> swaps_;
  std::vector<std::string> above_board_;
  std::vector<std::string> below_start_vp_;
};

}  // namespace hexwright::terra
