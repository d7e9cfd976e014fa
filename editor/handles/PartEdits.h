#pragma once

#include "editor/handles/Picker.h"

namespace carom {

class Document;

/// Edits of the selected groups and objects, each one undo step. Their twins follow under Mirror.

bool addAndSelect(Document& document, const QString& text, const Level& parts);
void duplicateSelectedParts(Document& document);
void deleteSelectedParts(Document& document, const QString& text = {});
/// By so many cells of the grid.
void nudgeSelectedParts(Document& document, Cell way);
void turnSelectedParts(Document& document, Turn turn);

Pack stampOfSelectedParts(const Document& document);
bool pasteParts(Document& document, const Pack& stamp, Vec2 offset);
/// Places a stamp of parts with each click.
Picker partsStamper(Document& document, Pack stamp);

} // namespace carom
