// Maps as people have them. docs/terra-reference.md lists the forms.
#pragma once

#include "hexwright/terra/board/plan.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

/// Rows in any known form, a link, or the name of a published map. Throws InputError.
Map read_map(const text::Source& source);

/// The same, where `?` may stand for any hex and `*` for any land.
PartialMap read_partial_map(const text::Source& source);

}  // namespace hexwright::terra
