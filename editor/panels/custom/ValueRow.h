#pragma once

#include "core/level/Pack.h"

#include <QString>

#include <functional>

namespace carom {

class Document;
class FormRow;

/// Ties a value, as JSON, to the place in a pack where it lives.
struct ValueBinding {
    QString objectName;
    QString label;
    QString undoName;
    std::function<std::string()> get;
    std::function<void(Pack&, const std::string&)> set;
    /// Whether the things that are edited together disagree.
    std::function<bool()> differs;
};

/// A row with the editor that suits one value of `type`, or with its JSON as text if that is null.
/// It follows the document by itself.
FormRow* makeValueRow(Document& document, const PropertyType* type, const ValueBinding& binding);

/// Each as JSON. None if it is no list.
std::vector<std::string> elementsOf(const std::string& json);
std::string listOf(const std::vector<std::string>& elements);

} // namespace carom
