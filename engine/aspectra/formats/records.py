"""A result as a JSON object."""

from aspectra.reviews import RECORD_VERSION, Opinion, Review

VERSION = RECORD_VERSION
to_record = Review.to_dict
opinion_record = Opinion.to_dict
