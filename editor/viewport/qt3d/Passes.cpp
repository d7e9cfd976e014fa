#include "editor/viewport/qt3d/Passes.h"

#include <QBlendEquation>
#include <QBlendEquationArguments>
#include <QCullFace>
#include <QDepthTest>
#include <QEffect>
#include <QFile>
#include <QFilterKey>
#include <QGraphicsApiFilter>
#include <QMaterial>
#include <QNoDepthMask>
#include <QRenderPass>
#include <QShaderProgram>
#include <QTechnique>

namespace carom {
namespace {

using namespace Qt3DRender;

/// What is `Ignored` is in order by its pass.
enum class Depth { Ignored, Tested, Written };
enum class Paint { Opaque, Blended };

struct Recipe {
    QStringList vertexFiles;
    QString fragmentFile;
    Depth depth = Depth::Ignored;
    Paint paint = Paint::Opaque;
    QByteArray rolled = "false"; ///< In GLSL.
};

/// In the order of `Pass`.
const Recipe& recipeOf(Pass pass)
{
    static const Recipe recipes[]{
        {{"sky.vert"}, "sky.frag"},
        {{"board.vert"}, "board.frag"},
        {{"piece.glsl", "shadow.vert"}, "shadow.frag"},
        {{"piece.glsl", "piece.vert"}, "piece.frag", Depth::Written},
        {{"piece.glsl", "piece.vert"}, "piece.frag", Depth::Written, Paint::Opaque, "true"},
        {{"pole.vert"}, "pole.frag", Depth::Tested, Paint::Opaque, "true"},
        {{"piece.glsl", "piece.vert"}, "sheet.frag", Depth::Tested, Paint::Blended},
        {{"stroke.vert"}, "stroke.frag", Depth::Ignored, Paint::Blended, "(roll.x > 0.0)"},
        {{"canvas.vert"}, "resolve.frag"},
        {{"canvas.vert"}, "enlarge.frag"},
        {{"card.vert"}, "card.frag", Depth::Ignored, Paint::Blended}};
    static_assert(std::size(recipes) == size_t(Pass::OverlayPanel) + 1);
    return recipes[int(pass)];
}

QByteArray shaderCode(const Recipe& recipe, const QStringList& files)
{
    QByteArray code = "#version 330 core\n#define ROLLED " + recipe.rolled + '\n';
    for (const QString& name : QStringList("common.glsl") + files) {
        QFile file(":/shaders/" + name);
        if (file.open(QIODevice::ReadOnly))
            code += file.readAll();
    }
    return code;
}

QShaderProgram* programOf(const Recipe& recipe)
{
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderCode(recipe, recipe.vertexFiles));
    program->setFragmentShaderCode(shaderCode(recipe, {recipe.fragmentFile}));
    return program;
}

QRenderPass* renderPassOf(Pass pass)
{
    const Recipe& recipe = recipeOf(pass);
    auto* renderPass = new QRenderPass;
    renderPass->addFilterKey(keyOf(pass));
    renderPass->setShaderProgram(programOf(recipe));

    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(recipe.depth == Depth::Ignored ? QDepthTest::Always
                                                               : QDepthTest::Less);
    renderPass->addRenderState(depthTest);
    if (recipe.depth != Depth::Written)
        renderPass->addRenderState(new QNoDepthMask);
    renderPass->addRenderState(new QCullFace);

    if (recipe.paint == Paint::Blended) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        renderPass->addRenderState(blend);
        renderPass->addRenderState(new QBlendEquation);
    }
    return renderPass;
}

} // namespace

QFilterKey* keyOf(Pass pass)
{
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(int(pass));
    return key;
}

QEffect* makeEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent)
{
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const Pass pass : passes)
        technique->addRenderPass(renderPassOf(pass));
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

QMaterial* makeMaterial(QEffect* effect)
{
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace carom
