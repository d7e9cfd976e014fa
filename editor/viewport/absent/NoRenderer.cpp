#include "editor/viewport/Renderer.h"

namespace carom {

bool hasRenderer()
{
    return false;
}

std::unique_ptr<Renderer> makeRenderer(QWindow& /*window*/)
{
    return nullptr;
}

} // namespace carom
