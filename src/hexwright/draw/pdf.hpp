// Pictures as PDF 1.4. The file is plain ASCII, so that it can travel as a JSON string.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {

/// Where a page shows a part of the document's one large picture. All in mm.
struct Window {
  Point corner;  ///< Top left, on the page.
  double width = 0;
  double height = 0;
  Point shows;  ///< The point of the large picture that lies at `corner`.
};

struct Page {
  Picture picture;  ///< In mm, and as large as the page. It is drawn over the window.
  std::optional<Window> window;
};

/// `large` has its `mm_per_unit`, and is stored once. Text is set in Helvetica, which every reader
/// has, so a letter outside Latin-1 becomes a question mark.
std::string to_pdf(const std::vector<Page>& pages, const Picture& large);

}  // namespace hexwright::draw
