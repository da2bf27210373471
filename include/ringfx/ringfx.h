/* All of ringfx::ringfx. Effect files are in <ringfx/file.h>, of ringfx::file. */
#ifndef RINGFX_RINGFX_H
#define RINGFX_RINGFX_H

#include <ringfx/base.h>
#include <ringfx/collider.h>
#include <ringfx/context.h>
#include <ringfx/effect.h>
#include <ringfx/emitter.h>
#include <ringfx/feedback.h>
#include <ringfx/fifo.h>
#include <ringfx/force.h>
#include <ringfx/loading.h>
#include <ringfx/property.h>
#include <ringfx/resource.h>
#include <ringfx/ring.h>
#include <ringfx/stream.h>
#include <ringfx/uniforms.h>
#include <ringfx/view.h>
#include <ringfx/world.h>

#endif
