#include "core/formats/grid/writing/TextEdit.h"

#include <algorithm>

namespace carom::grid {

std::string edited(std::string_view text, Span whole, std::vector<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.span.begin; });
    std::string result;
    for (const TextEdit& edit : edits) {
        result.append(Span{whole.begin, edit.span.begin}.in(text)).append(edit.text);
        whole.begin = edit.span.end;
    }
    return result.append(whole.in(text));
}

std::string_view Sequence::gapBefore(size_t index) const
{
    if (items.size() < 2)
        return glue;
    index = std::clamp<size_t>(index, 1, items.size() - 1);
    return Span{items[index - 1].end, items[index].begin}.in(text);
}

std::string Sequence::with(const std::vector<std::pair<size_t, std::string>>& fresh) const
{
    if (fresh.empty())
        return std::string(items.empty() ? whole.in(text) : "");
    std::string result(items.empty() ? "" : Span{whole.begin, items.front().begin}.in(text));
    for (const auto& item : fresh)
        result.append(&item == fresh.data() ? "" : gapBefore(item.first)).append(item.second);
    return result.append(items.empty() ? "" : Span{items.back().end, whole.end}.in(text));
}

std::string Sequence::with(size_t count,
                           const std::function<std::optional<std::string>(size_t)>& item) const
{
    std::vector<std::pair<size_t, std::string>> fresh;
    for (size_t index = 0; index < count; ++index) {
        std::optional<std::string> changed = item(index);
        fresh.emplace_back(index,
                           changed ? std::move(*changed) : std::string(items[index].in(text)));
    }
    return with(fresh);
}

} // namespace carom::grid
