//! Makes plain JavaScript values of Rust's data. The checker's wasm uses this too.
//!
//! It gives what serde-wasm-bindgen gives, but needs no `std` and cannot fail. Both make the embed
//! smaller.

use core::fmt;
use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::prelude::*;

/// A struct becomes an object, a sequence or a tuple an array, and `None` becomes `undefined`.
pub(crate) fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let Ok(value) = value.serialize(ToJs);
    value
}

#[wasm_bindgen]
extern "C" {
    pub(crate) type Object;
    type Array;

    #[wasm_bindgen(constructor)]
    pub(crate) fn new() -> Object;

    #[wasm_bindgen(method, indexing_setter)]
    fn set_property(object: &Object, key: JsValue, value: JsValue);

    #[wasm_bindgen(constructor)]
    fn new() -> Array;

    #[wasm_bindgen(method)]
    fn push(array: &Array, value: JsValue);
}

impl Object {
    pub(crate) fn set(&self, key: &'static str, value: JsValue) {
        self.set_property(name(key), value);
    }
}

/// The name of a field or a variant. Each is made once, since a lesson has thousands of steps.
#[cfg(not(feature = "embed"))]
fn name(text: &'static str) -> JsValue {
    use std::{cell::RefCell, collections::BTreeMap};
    thread_local! {
        static BY_PLACE: RefCell<BTreeMap<(*const u8, usize), JsValue>> = RefCell::default();
    }
    let place = (text.as_ptr(), text.len());
    BY_PLACE.with_borrow_mut(|names| names.entry(place).or_insert_with(|| text.into()).clone())
}

#[cfg(feature = "embed")]
fn name(text: &'static str) -> JsValue {
    text.into()
}

struct ToJs;

/// The error that never happens.
#[derive(Debug)]
pub(crate) enum Never {}

type Result<T = JsValue> = core::result::Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl core::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        panic!("{reason}")
    }
}

fn unsupported(what: &str) -> ! {
    panic!("{what} cannot go to JavaScript")
}

macro_rules! as_numbers {
    ($($method:ident($type:ty)),*) => {
        $(fn $method(self, number: $type) -> Result {
            Ok(JsValue::from_f64(number as f64))
        })*
    };
}

impl ser::Serializer for ToJs {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Array;
    type SerializeTuple = Array;
    type SerializeStruct = Object;
    type SerializeMap = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    as_numbers!(serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));
    as_numbers!(serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    as_numbers!(serialize_f32(f32), serialize_f64(f64));

    fn serialize_bool(self, flag: bool) -> Result {
        Ok(flag.into())
    }

    fn serialize_char(self, character: char) -> Result {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result {
        Ok(text.into())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_unit_struct(self, _: &str) -> Result {
        Ok(JsValue::UNDEFINED)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Result {
        Ok(name(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result {
        let object = Object::new();
        object.set(variant, to_js(value));
        Ok(object.into())
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Array> {
        Ok(Array::new())
    }

    fn serialize_tuple(self, _: usize) -> Result<Array> {
        Ok(Array::new())
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Object> {
        Ok(Object::new())
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Unused> {
        unsupported("a map")
    }

    fn serialize_tuple_struct(self, name: &str, _: usize) -> Result<Unused> {
        unsupported(name)
    }

    fn serialize_tuple_variant(self, name: &str, _: u32, _: &str, _: usize) -> Result<Unused> {
        unsupported(name)
    }

    fn serialize_struct_variant(self, name: &str, _: u32, _: &str, _: usize) -> Result<Unused> {
        unsupported(name)
    }
}

impl ser::SerializeSeq for Array {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.push(to_js(value));
        Ok(())
    }

    fn end(self) -> Result {
        Ok(self.into())
    }
}

impl ser::SerializeTuple for Array {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Result {
        Ok(self.into())
    }
}

impl ser::SerializeStruct for Object {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<()> {
        self.set(key, to_js(value));
        Ok(())
    }

    fn end(self) -> Result {
        Ok(self.into())
    }
}
